export type Method = (this: unknown, ...args: unknown[]) => unknown;
export type Target = Record<PropertyKey, unknown>;

/** Shadows a method on this one object, unseen by `Object.keys`. Throws if the object is frozen. */
export function hook(target: Target, name: PropertyKey, around: (original: Method, args: unknown[]) => unknown): void {
  const original = target[name];
  if (typeof original !== 'function') return;
  const value = (...args: unknown[]): unknown => around(original.bind(target), args);
  Object.defineProperty(target, name, { value, configurable: true, writable: true });
}

/** An object's own values, without running a getter: one may start to consume a stream. */
export function dataOf(value: unknown): Target {
  const data: Target = Object.create(null);
  if (typeof value !== 'object' || value === null || Array.isArray(value) || ArrayBuffer.isView(value)) return data;
  for (const key of Object.keys(value)) data[key] = Object.getOwnPropertyDescriptor(value, key)?.value;
  return data;
}

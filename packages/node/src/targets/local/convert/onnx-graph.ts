import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';

/** The numbers of `TensorProto.DataType`. These, and the field numbers below, are from onnx.proto. */
export const ELEMENT = { float: 1, int8: 3, int32: 6, int64: 7, float16: 10 } as const;

type Element = keyof typeof ELEMENT;
type Attribute = number | number[] | { float: number };
type Field = [number: number, value: number | string | Uint8Array];

/** Writes an ONNX model. Each method gives the name of the value that it adds. */
export class OnnxGraph {
  readonly #fields: Field[] = [];

  /** A dimension that is a name may have any size. */
  input(name: string, element: Element, shape: (number | string)[]): string {
    this.#fields.push([11, valueInfo(name, element, shape)]);
    return name;
  }

  output(name: string, value: string, shape: (number | string)[]): void {
    this.#fields.push([1, message([1, value], [2, name], [4, 'Identity'])], [12, valueInfo(name, 'float', shape)]);
  }

  constant(element: Element, shape: number[], data: ArrayBufferView): string {
    const name = `c${this.#fields.length}`;
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.#fields.push([5, message(...repeated(1, shape), [2, ELEMENT[element]], [8, name], [9, bytes])]);
    return name;
  }

  integers(...values: number[]): string {
    return this.constant('int64', [values.length], BigInt64Array.from(values, BigInt));
  }

  /** An operator of ONNX Runtime's own has its domain before its name, as in `com.microsoft/Gelu`. */
  apply(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    const name = `v${this.#fields.length}`;
    const [type = '', domain = ''] = operator.split('/').reverse();
    const settings = repeated(5, Object.entries(attributes).map(attribute));
    this.#fields.push([1, message(...repeated(1, inputs), [2, name], [4, type], ...settings, [7, domain])]);
    return name;
  }

  toBytes(): Uint8Array {
    const operatorSets = [message([1, ''], [2, 17]), message([1, 'com.microsoft'], [2, 1])];
    return message([1, 8], [7, message([2, 'model'], ...this.#fields)], ...repeated(8, operatorSets));
  }
}

function attribute([name, value]: [string, Attribute]): Uint8Array {
  if (typeof value === 'number') return message([1, name], [3, value], [20, 2]);
  if (Array.isArray(value)) return message([1, name], ...repeated(8, value), [20, 7]);
  return new BinaryWriter()
    .raw(message([1, name], [20, 1]))
    .tag(2, WireType.Bit32)
    .float(value.float)
    .finish();
}

function valueInfo(name: string, element: Element, shape: (number | string)[]): Uint8Array {
  const dimensions = shape.map((size) => message([typeof size === 'number' ? 1 : 2, size]));
  const tensor = message([1, ELEMENT[element]], [2, message(...repeated(1, dimensions))]);
  return message([1, name], [2, message([1, tensor])]);
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

function message(...fields: Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.tag(number, WireType.Varint).int64(value);
    else if (typeof value === 'string') writer.tag(number, WireType.LengthDelimited).string(value);
    else writer.tag(number, WireType.LengthDelimited).bytes(value);
  }
  return writer.finish();
}

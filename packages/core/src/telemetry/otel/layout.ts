import { getOrCreate } from '../../base/maps.ts';
/**
 * The keys of a set of attributes, in order. Millions of spans share a few layouts, so which of a convention's many
 * names they have is looked up once for each layout, and not for each span.
 */
export class Layout {
  private readonly parent: Layout | undefined;
  private readonly key: string;
  private readonly children = new Map<string, Layout>();
  private lastChild: Layout | undefined;
  private ownPlaces: Map<string, number> | undefined;
  private found: WeakMap<object, number[]> | undefined;
  readonly size: number;

  constructor(parent?: Layout, key = '') {
    this.parent = parent;
    this.key = key;
    this.size = parent ? parent.size + 1 : 0;
  }

  /** This layout with one more key. */
  with(key: string): Layout {
    if (this.lastChild?.key === key) return this.lastChild;
    this.lastChild = getOrCreate(this.children, key, () => {
      made += 1;
      return new Layout(this, key);
    });
    return this.lastChild;
  }

  /** Where each key's value is. Of a repeated key, the last counts. */
  get places(): Map<string, number> {
    if (this.ownPlaces) return this.ownPlaces;
    const keys: string[] = [];
    for (let layout: Layout = this; layout.parent; layout = layout.parent) keys.push(layout.key);
    made += keys.length / 4;
    this.ownPlaces = new Map(keys.reverse().map((key, place) => [key, place]));
    return this.ownPlaces;
  }

  /** The places of those of `keys` that it has, in their order, or of the keys that match. It is quick for a constant. */
  placesOf(keys: readonly string[] | RegExp): number[] {
    this.found ??= new WeakMap();
    let found = this.found.get(keys);
    if (found) return found;
    const { places } = this;
    const names = keys instanceof RegExp ? [...places.keys()].filter((key) => keys.test(key)) : keys;
    found = [];
    for (const name of names) if (places.has(name)) found.push(places.get(name) as number);
    this.found.set(keys, found);
    return found;
  }
}

/** Keys that hold ids would otherwise make layouts without end. */
const MOST_LAYOUTS = 20_000;
let made = 0;
let root = new Layout();

export function emptyLayout(): Layout {
  if (made > MOST_LAYOUTS) [root, made] = [new Layout(), 0];
  return root;
}

import { type ComponentChildren, toChildArray, type VNode } from 'preact';

/** A shorter run of characters fits on a line of its own. */
const LONG_NAME = /(\S{20,})/;
/** After a separator or at a capital, but not within a number or after a path's first slash. */
const JOINT = /(?<=[^/_][/_])(?![/_])|(?<=[.:])(?=\p{L}{2})|(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u;

/** Lets a route or an id break between its words, where a browser would see one long word and break it anywhere. */
export function Breakable({ children }: { children: ComponentChildren }): VNode {
  return <>{toChildArray(children).map((child) => (typeof child === 'string' ? withBreaks(child) : child))}</>;
}

function withBreaks(text: string): ComponentChildren {
  return text
    .split(LONG_NAME)
    .map((run, place) => (place % 2 === 0 ? run : run.split(JOINT).map((word, index) => [index > 0 && <wbr />, word])));
}

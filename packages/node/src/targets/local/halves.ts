/** Splits a text that is too long for a model, at a space if it has one near its middle. They share up to `overlap` characters. */
export function halvesOf(text: string, overlap: number): [string, string] {
  const shared = Math.min(overlap, text.length / 4);
  const cutNear = (place: number): number => {
    const at = Math.floor(place);
    const space = text.lastIndexOf(' ', at);
    if (space > Math.max(0.9 * at, at - 40)) return space;
    // Never between the two halves of one character.
    return /[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at;
  };
  return [text.slice(0, cutNear((text.length + shared) / 2)), text.slice(cutNear((text.length - shared) / 2))];
}

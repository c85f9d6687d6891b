const LADDERS = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];

/** Up to `most` round values for a logarithmic axis, whether it spans a few percent or many decades. */
export function logTicks(min: number, max: number, most: number): number[] {
  const first = Math.floor(Math.log10(min));
  const decades = Array.from({ length: Math.ceil(Math.log10(max)) - first }, (_, index) => 10 ** (first + index));
  let ticks: number[] = [];
  for (const ladder of LADDERS) {
    ticks = decades.flatMap((decade) => ladder.map((rung) => rung * decade)).filter((tick) => tick > min && tick < max);
    if (ticks.length <= most) break;
  }
  if (ticks.length >= 2) return ticks.filter((_, index) => index % Math.ceil(ticks.length / most) === 0);
  const digits = max / min > 1.3 ? 2 : 3;
  return [0.25, 0.75].map((share) => Number((min * (max / min) ** share).toPrecision(digits)));
}

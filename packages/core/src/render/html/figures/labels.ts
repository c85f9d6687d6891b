// Where the labels of a chart's dots go. All lengths are in CSS pixels.

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** `joint` is where the line from its dot meets it. */
export type PlacedLabel = Box & { dot: Point; joint: Point };

const HEIGHT = 14;
/** That of the largest dot, with a little air. */
const RADIUS = 10;
const DISTANCES = [14, 30, 46, 62];
/** Straight up, down, right and left, and then between those. */
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0.7, -0.7],
  [0.7, 0.7],
  [-0.7, -0.7],
  [-0.7, 0.7],
] as const;

/** The nearest place for each label that is clear of every dot, label and line, or none. The first choose first. */
export function placeLabels(dots: (Point & { width: number })[], area: Box): (PlacedLabel | undefined)[] {
  const discs = dots.map(({ x, y }) => ({ left: x - RADIUS, top: y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS }));
  const placed: PlacedLabel[] = [];
  const isFree = (label: PlacedLabel): boolean =>
    holds(area, label) &&
    discs.every((disc) => !overlap(disc, label) && (has(disc, label.dot) || !crosses(label, disc))) &&
    placed.every((other) => !overlap(other, label) && !crosses(label, other) && !crosses(other, label));
  return dots.map(({ width, ...dot }) => {
    const label = placesAround(dot, width, area).find(isFree);
    if (label) placed.push(label);
    return label;
  });
}

function placesAround(dot: Point, width: number, area: Box): PlacedLabel[] {
  return DISTANCES.flatMap((distance) =>
    DIRECTIONS.map(([across, down]) => {
      const joint = { x: dot.x + across * distance, y: dot.y + down * distance };
      const start = joint.x - (width * (1 - Math.sign(across))) / 2;
      // One above or below its dot may slide along, to stay in the chart.
      const left = across === 0 ? Math.max(area.left, Math.min(start, area.left + area.width - width)) : start;
      return { dot, joint, left, top: joint.y - (HEIGHT * (1 - Math.sign(down))) / 2, width, height: HEIGHT };
    }),
  );
}

function has({ left, top, width, height }: Box, { x, y }: Point): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

function holds(area: Box, { left, top, width, height }: Box): boolean {
  return has(area, { x: left, y: top }) && has(area, { x: left + width, y: top + height });
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

/** Tried at points along the line that are closer together than any box is wide. */
function crosses({ dot, joint }: PlacedLabel, box: Box): boolean {
  return Array.from({ length: 10 }, (_, index) => (index + 1) / 10).some((share) =>
    has(box, { x: dot.x + (joint.x - dot.x) * share, y: dot.y + (joint.y - dot.y) * share }),
  );
}

// Stands in for a vision model. It reads the pixels of one till's receipts: grey, unfiltered PNGs in a 3 by 5 font.
import { inflateSync } from 'node:zlib';

const DOT = 4;
const MARGIN = 2;
const DIGITS = {
  '####.##.##.####': '0',
  '.#.##..#..#.###': '1',
  '###..#####..###': '2',
  '###..####..####': '3',
  '#.##.####..#..#': '4',
  '####..###..####': '5',
  '####..####.####': '6',
  '###..#..#..#..#': '7',
  '####.#####.####': '8',
  '####.####..####': '9',
  '.............#.': '.',
};

export default function answer({ files }) {
  const picture = decode(Buffer.from(files[0].data, 'base64'));
  if (process.env.FLAW === 'cropped') picture.height = Math.min(picture.height, picture.width);
  return `The total is ${amountsIn(picture).at(-1)}.`;
}

function decode(png) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const start = png.indexOf('IDAT') + 4;
  const rows = inflateSync(png.subarray(start, start + png.readUInt32BE(start - 8)));
  return { width, height, isInk: (x, y) => rows[y * DOT * (width + 1) + 1 + x * DOT] < 128 };
}

function amountsIn({ width, height, isInk }) {
  const amounts = [];
  for (let top = MARGIN; (top + 5) * DOT <= height; top += 7) {
    let line = '';
    for (let left = MARGIN; (left + 3) * DOT <= width; left += 4) {
      const dots = Array.from({ length: 15 }, (_, at) =>
        isInk(left + (at % 3), top + Math.floor(at / 3)) ? '#' : '.',
      );
      line += DIGITS[dots.join('')] ?? ' ';
    }
    amounts.push(...(line.match(/\d+\.\d\d/) ?? []));
  }
  return amounts;
}

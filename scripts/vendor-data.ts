// Writes the shutdown dates, and the age of the price table, from the installed packages. `npm run vendor-data` updates those first.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Release, Retiring, VendorData } from '../packages/core/src/models/vendor-data.ts';
import { ANNOUNCERS } from './vendor-data/announcements.ts';

const FILE = 'packages/core/src/models/vendor-data.json';

function releaseOf(name: string, folder = '.'): Release {
  const { version } = JSON.parse(readFileSync(`${folder}/node_modules/${name}/package.json`, 'utf8'));
  const times = JSON.parse(execFileSync('npm', ['view', name, 'time', '--json'], { encoding: 'utf8' }));
  return { package: name, version, published: new Date(times[version]).toISOString().slice(0, 10) };
}

/** Where a model has two dates, the later entry holds. */
function byDate(entries: Retiring[]): Retiring[] {
  const dates = new Map(entries.flatMap(({ date, names }) => names.map((name) => [name, date] as const)));
  return [...new Set(dates.values())].sort().map((date) => ({
    date,
    names: [...dates.keys()].filter((name) => dates.get(name) === date).sort(),
  }));
}

const earlier: VendorData = JSON.parse(readFileSync(FILE, 'utf8'));
const retirements = ANNOUNCERS.map(({ vendor, package: name, read }) => {
  const release = releaseOf(name);
  const announced = read();
  if (announced.length === 0) throw new Error(`${name} announces no shutdown. Check whether its format has changed.`);
  // An SDK forgets a model once it is gone. A date to come that it no longer lists was withdrawn.
  const known = earlier.retirements.find((one) => one.vendor === vendor)?.models ?? [];
  const gone = known.filter(({ date }) => date <= release.published);
  return { vendor, ...release, models: byDate([...gone, ...announced]) };
});
const data: VendorData = { prices: releaseOf('@pydantic/genai-prices', 'packages/core'), retirements };
writeFileSync(FILE, `${JSON.stringify(data, null, 2)}\n`);

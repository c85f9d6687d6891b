// Builds packages/core/dist, for core's own package. It needs nothing of Node, so it also runs in a browser or a worker.
import { copyFileSync } from 'node:fs';
import { bundleFiles } from './bundle/bundle-files.ts';
import { writeDeclarations } from './bundle/declarations.ts';
import { REPORT_PAGE, writeLicenses } from './bundle/licenses.ts';

const dir = 'packages/core/dist';
const input = { index: 'packages/core/src/index.ts' };

await writeLicenses(dir, await bundleFiles({ dir, input, platform: 'browser' }), REPORT_PAGE);
copyFileSync('LICENSE', `${dir}/LICENSE`);
writeDeclarations(dir, input);

import { compileForBrowser, REPORT_STYLE } from './compile.ts';

export default {
  script: await compileForBrowser(`${import.meta.dirname}/page/main.tsx`),
  style: await compileForBrowser(REPORT_STYLE),
};

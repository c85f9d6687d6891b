import { compileForBrowser, REPORT_STYLE } from '@llm-gate/core/page-compiler';

export default {
  script: await compileForBrowser(`${import.meta.dirname}/app/main.tsx`),
  style: await compileForBrowser(REPORT_STYLE, `${import.meta.dirname}/app/dashboard.css`),
};

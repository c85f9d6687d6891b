import { compileForBrowser } from './compile.ts';

export default {
  script: await compileForBrowser(`${import.meta.dirname}/page/main.tsx`),
  style: await compileForBrowser(`${import.meta.dirname}/page/styles/index.css`),
};

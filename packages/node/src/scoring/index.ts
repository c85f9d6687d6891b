// Other packages may use only what is listed here.
export { openScorer } from './open-scorer.ts';

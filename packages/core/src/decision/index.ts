// From evidence to a report. Other packages may use only what is listed here.
export { decide } from './decide.ts';

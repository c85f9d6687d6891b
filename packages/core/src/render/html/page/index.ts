// What the dashboard shares with the report.

export type { Tone } from '../../view/blocks.ts';
export { axis, Chart, type ChartSpec, Legend, type Theme } from './parts/chart.tsx';
export { DataTable } from './parts/data-table.tsx';
export { Facts, Link, Section, Tiles } from './parts/layout.tsx';
export { PAGE_SIZE, Paged } from './parts/paged.tsx';
export { Select } from './parts/select.tsx';
export { CaseStatusMark, FinishNote, Note, Status } from './parts/status.tsx';
export { Passage, Scores } from './parts/text.tsx';
export { Timeline } from './parts/timeline.tsx';
export { Transcript } from './parts/transcript.tsx';
export { ReportView } from './report-view.tsx';

// What the dashboard shares with the report.
export { axis, Chart, type ChartSpec, Legend, type Theme } from './parts/chart.tsx';
export { DataTable, Scroller } from './parts/data-table.tsx';
export { Facts, Link, Section, Tiles } from './parts/layout.tsx';
export { Select } from './parts/select.tsx';
export { Status, type Tone } from './parts/status.tsx';
export { Passage, Scores } from './parts/text.tsx';
export { ReportView } from './report-view.tsx';

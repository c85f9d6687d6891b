import { render } from 'preact';
import type { Report } from '../../../report/report.ts';
import { ReportView } from './report-view.tsx';

const report: Report = JSON.parse(document.getElementById('report')?.textContent ?? '');
const main = document.createElement('main');
document.body.prepend(main);
render(<ReportView report={report} />, main);
document.getElementById('plain')?.remove();

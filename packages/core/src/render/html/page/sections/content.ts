import type { VNode } from 'preact';

/** What a section shows of a report. `undefined` leaves it out, where the report has no data for it. */
export type Content = { title: string; lead?: string; body: VNode } | undefined;

import { openApiDocument } from '../http/openapi.ts';
import { type Route, route } from '../http/route.ts';
import { INGEST_ROUTES } from './ingest.ts';
import { PLAYGROUND_ROUTES } from './playground.ts';
import { REPORT_ROUTES } from './reports.ts';
import { STATUS_ROUTES } from './status.ts';
import { TRACE_ROUTES } from './traces.ts';

export const ROUTES: readonly Route[] = [
  ...INGEST_ROUTES,
  ...TRACE_ROUTES,
  ...REPORT_ROUTES,
  ...PLAYGROUND_ROUTES,
  ...STATUS_ROUTES,
  route({
    method: 'get',
    path: '/openapi.json',
    summary: 'This document',
    reply: { mediaType: 'application/json', description: 'OpenAPI 3.1' },
    handle: () => openApiDocument(ROUTES),
  }),
];

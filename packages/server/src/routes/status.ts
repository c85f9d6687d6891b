import { VERSION } from '@llm-gate/core/base';
import type { Health, Info } from '../api/status.ts';
import { SYNTHETIC_PREFIX } from '../demo/projects.ts';
import { route } from '../http/route.ts';
import { countJobs } from '../store/jobs.ts';
import { readFilterValues } from '../store/rollups.ts';

export const STATUS_ROUTES = [
  route({
    method: 'get',
    path: '/health',
    summary: 'Whether the database answers; 503 if it does not',
    reply: 'Health',
    open: true,
    handle: ({ services }) =>
      services.database.query('SELECT 1').then(
        (): Health => ({ status: 'ok', db_connected: true }),
        () => Response.json({ status: 'degraded', db_connected: false } satisfies Health, { status: 503 }),
      ),
  }),
  route({
    method: 'get',
    path: '/info',
    summary: 'The settings, the length of the scoring queue, and the values to filter by',
    reply: 'Info',
    async handle({ services: { database, scorer, retentionDays } }): Promise<Info> {
      const values = await readFilterValues(database);
      return {
        version: VERSION,
        synthetic: values.projects.some((project) => project.startsWith(SYNTHETIC_PREFIX)),
        judge: scorer.judged,
        retention_days: retentionDays ?? null,
        pending: await countJobs(database),
        ...values,
      };
    },
  }),
];

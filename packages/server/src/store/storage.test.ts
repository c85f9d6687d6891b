// One suite, run on both databases.

import { readFileSync } from 'node:fs';
import { summarizeObservations } from '@llm-gate/core/measure';
import { EMPTY_POLICY } from '@llm-gate/core/policy';
import { parseReport } from '@llm-gate/core/report';
import { inventHistory } from '../demo/history.ts';
import { readOptionsFor, storedTraceOf } from '../ingest/arrival.ts';
import { readTraces } from '../ingest/records.ts';
import { readOverview } from '../overview/overview.ts';
import { MOST_TRACES_READ } from '../overview/period-cells.ts';
import { DAY_MS, HOUR_MS } from '../period.ts';
import { atEnd, describeWithPostgres, newPostgresUrl, temporaryFolder } from '../testing/server.ts';
import { nativeRecord } from '../views/record.ts';
import { traceView } from '../views/trace.ts';
import { findTraces, getTraces, streamTraces } from './find-traces.ts';
import { readHistory } from './history.ts';
import { insertTraces } from './insert-traces.ts';
import { claimJobs, countJobs, finishJobs, releaseJobs, renewLease, requeueProject } from './jobs.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './migrations.ts';
import { openDatabase } from './open.ts';
import { findRuns, getReportJson, insertReport } from './reports.ts';
import { deleteExpired } from './retention.ts';
import { readFilterValues } from './rollups.ts';
import { NO_SCORING } from './scoring.ts';

const NOON = Date.UTC(2026, 2, 10, 12);
const MINUTE = 60_000;

const trace = (id, { route, model = 'small', project_name, run_name, kind, name, ...values } = {}) =>
  storedTraceOf({ id, project_name, run_name, kind, name, observation: { labels: { route, model }, ...values } }, NOON);
const answered = (id, fields) => trace(id, { response: 'Yes.', ...fields });
const idsOf = (traces) => traces.map(({ id }) => id);
const outcome = (job, measures, eval_status = 'completed') => ({
  trace: job,
  eval_status,
  scoring: { ...NO_SCORING, scores: measures, measures, quality: measures.overall },
});

const history = inventHistory();

describe('on PGlite', () => {
  const database = storageSuite(() => ({ dataDir: temporaryFolder() }));

  test('is the major version of PostgreSQL that existing data directories were made by', async () => {
    const [{ server_version }] = await database().query('SHOW server_version');
    expect(server_version).toMatch(/^19\b/);
  });
});

describeWithPostgres('on PostgreSQL', () => {
  storageSuite(async () => ({ url: await newPostgresUrl() }));

  test('a connection that is cut fails its transaction, and the next one works', async () => {
    const database = await openDatabase({ url: await newPostgresUrl() }, fail);
    const cut = database.transaction((query) => query('SELECT pg_terminate_backend(pg_backend_pid())'));
    await expect(cut).rejects.toThrow(/terminat/);
    expect(await insertTraces(database, [trace('a')])).toHaveLength(1);
    await database.close();
  });

  test('servers that start together migrate once', async () => {
    const url = await newPostgresUrl();
    const databases = await Promise.all([1, 2, 3].map(() => openDatabase({ url }, fail)));
    expect(await databases[0].query('SELECT version FROM schema_versions')).toHaveLength(MIGRATIONS.length);
    await Promise.all(databases.map((database) => database.close()));
  });
});

function fail(message) {
  throw new Error(message);
}

function storageSuite(locate) {
  let db;
  const overview = (query) => readOverview(db, { since: NOON - DAY_MS, until: NOON + DAY_MS, ...query });
  const find = async (search) => idsOf(await findTraces(db, search));
  const dropAll = async () => {
    await db.query('DROP SCHEMA public CASCADE');
    await db.query('CREATE SCHEMA public');
  };

  beforeAll(async () => {
    db = await openDatabase(await locate(), fail);
    atEnd(db.close);
  });
  beforeEach(() => db.query('TRUNCATE traces, rollups, reports CASCADE'));

  test('gives back what it was given', async () => {
    const given = answered('a', { route: '/chat', latency_ms: 0.1, cost_usd: 1e-7, contexts: ['één', '😀'] });
    given.observation.labels = JSON.parse('{"__proto__":"kept","tenant":"o\'neil; DROP TABLE traces"}');
    await insertTraces(db, [given]);
    expect(await getTraces(db, ['a', 'absent'])).toEqual([{ ...given, scoring: null }]);
  });

  test('a NUL or half a surrogate pair costs that character alone, wherever it is', async () => {
    const odd = { prompt: 'a\0b\ud800c \\u0000 \\\0', route: '/x\0', project_name: 'p\0', latency_ms: 5 };
    await insertTraces(db, [trace('a\0', odd), trace('b', { ...odd, route: '/x\udc00' })]);
    const [{ observation }] = await getTraces(db, ['a\0']);
    expect(observation.prompt).toBe('a\ufffdb\ufffdc \\u0000 \\\ufffd');
    expect(await find({ project_name: 'p\0', search: 'a\0b' })).toHaveLength(2);
    expect((await overview()).by_route).toMatchObject([{ value: '/x\ufffd', metrics: { requests: 2 } }]);
  });

  test('stores and counts an id once, within a batch, across batches and at the same moment', async () => {
    expect(idsOf(await insertTraces(db, [answered('a', { prompt: 'first' }), answered('a')]))).toEqual(['a']);
    const batch = Array.from({ length: 50 }, (_, index) => answered(`b${index}`, { route: `/${index % 5}` }));
    const added = await Promise.all([batch, batch.toReversed(), [answered('a')]].map((one) => insertTraces(db, one)));
    expect(added.flat()).toHaveLength(50);
    expect((await getTraces(db, ['a']))[0].observation.prompt).toBe('first');
    expect([(await overview()).totals.requests, await countJobs(db)]).toEqual([51, 51]);
  });

  test('keeps nothing of a transaction that fails', async () => {
    await insertTraces(db, [trace('a')]);
    const work = (query) => query('DELETE FROM traces').then(() => query('SELECT 1 / 0'));
    await expect(db.transaction(work)).rejects.toThrow('division by zero');
    expect(await find({})).toEqual(['a']);
  });

  test.each([
    [{}, 'dcba'],
    [{ limit: 2, offset: 1 }, 'cb'],
    [{ project_name: 'shop' }, 'ba'],
    [{ project_name: "shop' OR '1'='1" }, ''],
    [{ run_name: 'r1', route: '/chat' }, 'a'],
    [{ model: 'large' }, 'b'],
    [{ status: 'error' }, 'c'],
    [{ kind: 'task' }, 'd'],
    [{ eval_status: 'pending' }, 'a'],
    [{ since: NOON - MINUTE, until: NOON }, 'b'],
    [{ min_latency_ms: 200 }, 'cb'],
    [{ max_quality: 0.4 }, 'b'],
    [{ search: 'REFUND' }, 'ba'],
    [{ search: 'refund', limit: 1 }, 'b'],
    [{ search: '0%' }, 'a'],
    [{ search: '_' }, ''],
    [{ search: 'OverLoad' }, 'c'],
    [{ search: 'quota' }, 'c'],
    [{ search: 'b' }, 'b'],
    [{ search: 'PLAN trip' }, 'd'],
    [{ search: 'say "warranty"' }, 'c'],
    [{ search: '["' }, ''],
    [{ search: 'ÉTÉ' }, 'c'],
    [{ search: 'возврат' }, 'c'],
    [{ search: '退款 ok' }, 'c'],
    [{ sort: 'slowest' }, 'bcad'],
    [{ sort: 'costliest' }, 'abdc'],
    [{ sort: 'lowest-quality' }, 'badc'],
  ])('finds %j', async (search, expected) => {
    const shop = { project_name: 'shop', route: '/chat' };
    const a = { run_name: 'r1', latency_ms: 100, cost_usd: 2, quality: 0.9, response: 'A 100% refund.' };
    const b = { model: 'large', latency_ms: 300, cost_usd: 1, quality: 0.4, prompt: 'Refund 10 of them?' };
    await insertTraces(db, [
      trace('a', { ...shop, ...a, timestamp: NOON - HOUR_MS }),
      trace('b', { ...shop, ...b, timestamp: NOON - MINUTE }),
      trace('c', {
        status: 'error',
        error_type: 'overloaded',
        error: 'No quota.',
        latency_ms: 200,
        contexts: ['One.', 'We say "Warranty".'],
        prompt: 'Cet été: ВОЗВРАТ, 退款 OK',
      }),
      trace('d', { kind: 'task', name: 'Plan trip' }),
    ]);
    // A text search looks among the newest first, which must not change what it finds.
    for (const newest of [2, 100]) expect(idsOf(await findTraces(db, search, newest)).join('')).toBe(expected);
  });

  test('streams each trace once, oldest first, though a page ends among equal times', async () => {
    await insertTraces(db, [...['z', 'y', 'x', 'w'].map((id) => trace(id)), trace('epoch', { timestamp: 0 })]);
    const pages = [];
    for await (const page of streamTraces(db, {}, 2)) pages.push(idsOf(page));
    expect(pages).toEqual([['epoch', 'z'], ['y', 'x'], ['w']]);
  });

  test.each([2, 30])("an overview of %d days has the gate's own figures", async (days) => {
    const calls = Array.from({ length: 300 }, (_, index) =>
      trace(`t${index}`, {
        timestamp: NOON - index * 7 * MINUTE,
        route: index % 3 ? '/chat' : undefined,
        status: index % 10 ? 'success' : 'error',
        latency_ms: index % 50 ? 50 + ((index * 7919) % 3000) : undefined,
        cost_usd: index % 2 ? index / 1e4 : undefined,
      }),
    );
    const parts = [0, 1, 2, 3].map((part) => calls.filter((_, index) => index % 4 === part));
    await Promise.all(
      [...parts, [trace('task', { kind: 'task', latency_ms: 1e6 })]].map((one) => insertTraces(db, one)),
    );

    const shown = await overview({ since: NOON - days * DAY_MS, until: NOON + 1, group_by: 'route' });
    const [all, chat] = summarizeObservations(calls.map(({ observation }) => observation)).scopes;
    for (const [actual, exact] of [
      [shown.totals, all.metrics],
      [shown.by_route[0].metrics, chat.metrics],
    ]) {
      for (const [name, value] of Object.entries(exact)) {
        if (value === null) expect(actual[name]).toBeNull();
        else expect(Math.abs(actual[name] / value - 1)).toBeLessThan(/^p\d/.test(name) ? 0.005 : 1e-9);
      }
    }
    const sum = (series) => series.reduce((total, { metrics }) => total + metrics.requests, 0);
    expect([shown.step_ms, sum(shown.series)]).toEqual([days === 2 ? HOUR_MS : DAY_MS, 300]);
    expect(shown.by_route.map(({ value, series }) => [value, sum(series)])).toEqual([
      ['/chat', 200],
      [null, 100],
    ]);
    expect(shown.series[0].metrics).toMatchObject({ requests: 0, error_rate: null, p95_latency_ms: null });
  });

  test.each([1, 24, 24 * 30])('an overview of %d hours holds the calls of exactly that time', async (hours) => {
    const [since, until] = [NOON + 20 * MINUTE - hours * HOUR_MS, NOON + 20 * MINUTE];
    const times = [since - 1, since, NOON - 1, NOON, until - 1, until];
    await insertTraces(
      db,
      times.map((timestamp, index) => trace(`t${index}`, { timestamp, latency_ms: 2 ** index })),
    );
    const shown = await overview({ since, until });
    expect(shown).toMatchObject({ since: new Date(since).toISOString(), totals: { requests: 4, avg_latency_ms: 7.5 } });
    expect(shown.series.reduce((sum, { metrics }) => sum + metrics.requests, 0)).toBe(4);
  });

  test.each([1, 24, 24 * 7, 24 * 365])(
    'the last %d hours hold the calls ahead of the clock, as a list does',
    async (hours) => {
      const now = NOON + MINUTE;
      const ahead = [-1, MINUTE, HOUR_MS, 9 * HOUR_MS, 400 * DAY_MS];
      await insertTraces(
        db,
        ahead.map((ms) => trace(`t${ms}`, { timestamp: now + ms })),
      );
      const since = now - hours * HOUR_MS;
      const { totals, series } = await overview({ since, until: now, isOngoing: true });
      expect([(await find({ since })).length, totals.requests, series.at(-1).metrics.requests]).toEqual([5, 5, 5]);
      expect((await overview({ since, until: now })).totals.requests).toBe(1);
    },
  );

  test('an overview whose ends hold too many traces to read says which whole hours it covers', async () => {
    await insertTraces(db, [trace('early')]);
    await db.query(
      `INSERT INTO traces (id, created_at, project_name, kind, eval_status)
       SELECT n::text, $1, 'p', 'call', 'skipped' FROM generate_series(0, $2::integer) AS n`,
      [new Date(NOON + 30 * MINUTE), MOST_TRACES_READ],
    );
    const shown = await overview({ since: NOON + MINUTE, until: NOON + 61 * MINUTE });
    expect([shown.since, shown.until]).toEqual(['2026-03-10T12:00:00.000Z', '2026-03-10T14:00:00.000Z']);
    expect(shown.totals.requests).toBe(1);
  });

  test('hands each job to one worker', async () => {
    await insertTraces(db, [...Array.from({ length: 20 }, (_, index) => answered(`t${index}`)), trace('no answer')]);
    const claims = await Promise.all([1, 2, 3].map(() => claimJobs(db, 8, MINUTE)));
    const ids = claims.flatMap(({ jobs }) => idsOf(jobs));
    expect([ids.length, new Set(ids).size]).toEqual([20, 20]);
  });

  test('takes over a job whose lease ran out, and drops the late result of the first worker', async () => {
    await insertTraces(db, [answered('a')]);
    const [late, second] = [await claimJobs(db, 1, 0), await claimJobs(db, 1, MINUTE)];
    expect(second.jobs).toMatchObject([{ id: 'a', attempts: 2 }]);
    await finishJobs(db, late.lease, [outcome(late.jobs[0], { overall: 0.1 })]);
    await finishJobs(db, second.lease, [outcome(second.jobs[0], { overall: 0.9 })]);
    expect((await overview()).totals).toMatchObject({ requests: 1, avg_quality: 0.9, avg_overall: 0.9 });
    expect([await find({ eval_status: 'completed', max_quality: 0.9 }), await countJobs(db)]).toEqual([['a'], 0]);
  });

  test('a renewed lease holds, and a released job is free with no attempt spent', async () => {
    await insertTraces(db, [answered('a')]);
    const claim = await claimJobs(db, 1, 0);
    await renewLease(db, claim, MINUTE);
    expect((await claimJobs(db, 1, MINUTE)).jobs).toEqual([]);
    await releaseJobs(db, claim);
    expect((await claimJobs(db, 1, MINUTE)).jobs).toMatchObject([{ attempts: 1 }]);
  });

  test('a second attempt adds only the scores that were missing, and a quality that was sent stands', async () => {
    await insertTraces(db, [answered('a', { quality: 0.2 }), trace('b', { quality: 0.4, measures: { overall: 0 } })]);
    const first = await claimJobs(db, 1, MINUTE);
    await finishJobs(db, first.lease, [outcome(first.jobs[0], { overall: 0.6 }, 'failed')]);
    expect([await requeueProject(db, 'other'), await requeueProject(db, 'default')]).toEqual([0, 1]);
    const second = await claimJobs(db, 1, MINUTE);
    await finishJobs(db, second.lease, [outcome(second.jobs[0], { overall: 1, faithfulness: 0.5 })]);
    expect((await overview()).totals).toMatchObject({ avg_quality: 0.3, avg_overall: 0.3, avg_faithfulness: 0.5 });
    const [stored] = await getTraces(db, ['a']);
    expect(traceView(stored)).toMatchObject({ quality: 0.2, scores: { overall: 0.6, faithfulness: 0.5 } });
  });

  test('keeps reports newest first, and a repeated upload once', async () => {
    const [{ report: first }, { report: second }] = history;
    const run = await insertReport(db, first, { branch: 'main' }, NOON);
    await insertReport(db, second, { project_name: 'shop', commit: 'abc' }, NOON + 1);
    expect(await insertReport(db, first, { branch: 'main' }, NOON + 2)).toEqual(run);
    expect((await findRuns(db, {})).map(({ commit }) => commit)).toEqual(['abc', first.provenance.commit]);
    expect(await findRuns(db, { branch: 'main' })).toEqual([run]);
    expect(JSON.parse(await getReportJson(db, run.id))).toEqual(first);
    expect((await readFilterValues(db)).projects).toEqual(['default', 'shop']);
  });

  async function addRuns(runs) {
    for (const [index, [project_name, branch, commit]] of runs.entries()) {
      const report = { ...history[0].report, provenance: { version: `${index}`, inputs: [] } };
      await insertReport(db, report, { project_name, branch, commit }, NOON + index);
    }
  }
  const charted = async (query, most) =>
    (await readHistory(db, query, most)).map(({ project_name, branch, runs, total, has_other_branches }) => [
      project_name,
      branch,
      runs.map(({ commit }) => commit ?? '-').join(''),
      total,
      has_other_branches,
    ]);

  test('the history has the last runs of each gate, however busy other projects and branches are', async () => {
    const on = (project, branch, commits) => [...commits].map((commit) => [project, branch, commit]);
    await addRuns([
      ...on('quiet', 'main', 'ab'),
      ...on('quiet', 'draft', 'cdef'),
      ...on('busy', undefined, 'ghijk'),
      ...on('busy', 'draft', 'l'),
    ]);
    expect(await charted({}, 3)).toEqual([
      ['busy', null, 'ijk', 5, true],
      ['quiet', 'main', 'ab', 2, true],
    ]);
    expect(await charted({ project_name: 'quiet', branch: 'draft' }, 3)).toEqual([['quiet', 'draft', 'def', 4, false]]);
  });

  test('in the history a rerun stays with its commit, and a run with no commit keeps its turn', async () => {
    await addRuns(['a', undefined, 'b', 'c', undefined, 'a'].map((commit) => ['shop', 'main', commit]));
    expect(await charted({})).toEqual([['shop', 'main', 'aa-bc-', 6, false]]);
    expect((await charted({}, 3))[0][2]).toBe('bc-');
  });

  test('retention deletes whole days, of traces, their text and jobs, the overview and reports', async () => {
    const midnight = NOON - 12 * HOUR_MS - 2 * DAY_MS;
    await insertTraces(db, [answered('old', { timestamp: midnight - 1 }), answered('kept', { timestamp: midnight })]);
    await insertReport(db, history[0].report, {}, midnight - 1);
    await deleteExpired(db, 2, NOON);
    expect([await find({}), await countJobs(db), await findRuns(db, {})]).toEqual([['kept'], 1, []]);
    expect(await db.query('SELECT 1 FROM trace_contents')).toHaveLength(1);
    for (const days of [5, 50]) expect((await overview({ since: NOON - days * DAY_MS })).totals.requests).toBe(1);
  });

  test('migrates wholly or not at all, and refuses a newer schema', async () => {
    const next = [...MIGRATIONS, ['CREATE TABLE later (id text)']];
    await expect(migrate(db, [...next, ['not SQL']])).rejects.toThrow('syntax error');
    await migrate(db, next);
    await expect(migrate(db)).rejects.toThrow(/from a newer llm-gate.*Upgrade the server/);
    await dropAll();
    await migrate(db);
  });

  async function restore(release, beforeUpgrade) {
    await dropAll();
    const dump = readFileSync(new URL(`../../../../tests/fixtures/${release}/server.sql`, import.meta.url), 'utf8');
    for (const statement of dump.split(/;\n/).filter((text) => text.trim())) await db.query(statement);
    await beforeUpgrade?.();
    await migrate(db);
  }

  test.each(['v1', 'v1.1'])(
    'an upgrade from %s prices its calls as ingest now does, and only once',
    async (release) => {
      const usage = { model: 'gpt-4o-mini', input_tokens: 1000, output_tokens: 500, latency_ms: 5 };
      const sent = [
        { id: 'unpriced', ...usage },
        { id: 'stated', ...usage, cost_usd: 2 },
        { id: 'unknown', ...usage, model: 'our-own' },
        { id: 'tier', ...usage, service_tier: 'scale' },
        { id: 'labelled', latency_ms: 5, metadata: { cost: 49.99 } },
      ];
      const asStored = ({ id, model, service_tier, metadata, ...figures }) => {
        const labels = { model, service_tier, cost: metadata?.cost.toString() };
        return storedTraceOf({ id, project_name: 'old', observation: { labels, ...figures } }, NOON);
      };
      await restore(release, () => insertTraces(db, sent.map(asStored)));
      await migrate(db);

      const old = await findTraces(db, { project_name: 'old', sort: 'costliest' });
      expect(old.map(traceView).slice(0, 3)).toMatchObject([
        { id: 'stated', cost_usd: 2, cost_estimated: false },
        { id: 'unpriced', cost_usd: expect.closeTo(0.00045, 8), cost_estimated: true },
        { cost_usd: null },
      ]);
      const { totals } = await overview({ project_name: 'old' });
      expect(totals).toMatchObject({ requests: 5, input_tokens: 4000, total_cost_usd: expect.closeTo(2.00045, 8) });
      for (const [project_name, records] of Object.entries({ sent, exported: old.map(nativeRecord) })) {
        const body = records.map((record) => ({ ...record, project_name, id: project_name + record.id }));
        await insertTraces(db, await readTraces(JSON.parse(JSON.stringify(body)), readOptionsFor(EMPTY_POLICY), NOON));
        expect((await overview({ project_name })).totals).toEqual(totals);
      }
      const month = await overview({ project_name: 'old', since: NOON - 30 * DAY_MS });
      expect([month.totals, (await overview({ project_name: 'shop' })).totals.total_cost_usd]).toEqual([totals, 0.001]);
    },
  );

  test('an upgrade passes over a call that cannot be priced', async () => {
    const call = (input_tokens) => trace(`t${input_tokens}`, { model: 'gpt-4o-mini', input_tokens, output_tokens: 0 });
    await restore('v1', () => insertTraces(db, [call(1e30), call(1e6)]));
    const calls = await findTraces(db, { model: 'gpt-4o-mini' });
    expect(calls.map(({ observation }) => observation.cost_usd)).toEqual([0.15, undefined]);
  });

  test('opens a database that release 1.1 wrote', async () => {
    await restore('v1.1');

    expect(JSON.stringify(traceView((await getTraces(db, ['refused']))[0]))).toContain(
      'The upstream closed the connection.',
    );
    expect(await find({})).toHaveLength(5);
  });

  test('opens a database that version 1 wrote, and carries on in it', async () => {
    await restore('v1');

    expect(traceView((await getTraces(db, ['scored']))[0])).toMatchObject({
      created_at: '2026-03-10T12:00:00.000Z',
      route: '/support',
      labels: { tenant: 'acme' },
      response: 'The warranty on a stove is 2 years.',
      eval_status: 'completed',
      scores: { groundedness: 1 },
    });
    const [run] = await findRuns(db, { branch: 'main' });
    expect([await find({}), (await readFilterValues(db)).branches]).toEqual([
      ['waiting', 'errored', 'task', 'scored'],
      ['main'],
    ]);
    expect((await overview({ since: NOON - MINUTE, until: NOON + MINUTE })).totals).toMatchObject({
      requests: 3,
      errors: 1,
    });
    expect(parseReport(await getReportJson(db, run.id)).decision).toBe(run.decision);
    await insertTraces(db, [trace('new', { project_name: 'shop', route: '/support', latency_ms: 400 })]);
    expect((await overview()).totals).toMatchObject({ requests: 4, errors: 1, avg_latency_ms: 250 });
    expect(idsOf((await claimJobs(db, 10, MINUTE)).jobs)).toEqual(['waiting']);
  });

  return () => db;
}

import { startTestServer } from '../testing/server.ts';
import { fillWithDemo } from './fill.ts';

test('all demo data is marked as synthetic, and filling again adds none', async () => {
  const server = await startTestServer({ scoring: false });
  expect((await server.get('/info')).synthetic).toBe(false);
  const now = Date.now();
  await fillWithDemo(server.database, now);
  const [info, runs] = [await server.get('/info'), await server.get('/reports')];
  expect(info).toMatchObject({ synthetic: true, projects: ['synthetic-handbook', 'synthetic-shop'] });
  expect(new Set(runs.map(({ decision, name }) => `${name} ${decision}`))).toEqual(
    new Set(['Synthetic traffic go', 'Synthetic traffic no-go']),
  );
  const lines = (await server.get('/export')).trim().split('\n');
  expect(lines.filter((line) => !line.includes('"synthetic":"true"'))).toEqual([]);

  await fillWithDemo(server.database, now);
  expect([await server.get('/info'), await server.get('/reports')]).toEqual([info, runs]);
});

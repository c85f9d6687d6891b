const { jest } = import.meta;

test("a global that a test replaces is replaced in the file's sandbox alone", async () => {
  const { runInThisContext } = await jestWorker.import('node:vm');
  const original = performance;
  globalThis.performance = 'replaced';
  expect([performance, runInThisContext('performance')]).toEqual(['replaced', original]);
  globalThis.performance = original;
});

test("jest's fake clock reaches the sandbox", () => {
  jest.useFakeTimers({ now: 0 });
  const late = jest.fn();
  setTimeout(late, 60_000);
  jest.runAllTimers();
  expect([Date.now(), late.mock.calls.length]).toEqual([60_000, 1]);
  jest.useRealTimers();
});

// Runs an entry of dist/ each time it is asked to, as if in a new process. The chunks that it imports load once.
let runs = 0;

process.on('disconnect', () => process.exit());
process.on('message', async ({ entry, args, cwd, env, endMark }) => {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, entry, ...args];
  await import(`${entry}?run=${++runs}`);

  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  process.removeAllListeners('uncaughtException').stdout.removeAllListeners('error');
  for (const stream of [process.stdout, process.stderr]) stream.write(`${endMark}${code}`);
});

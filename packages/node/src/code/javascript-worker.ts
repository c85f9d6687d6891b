/** Gives the user's own modules the mark of the module that imports them, so that they are loaded anew with it. */
const HOOKS = `
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const mark = /[?]episode=[0-9]+$/.exec(context.parentURL ?? '');
  const isOwn = found.url.startsWith('file:') && !found.url.includes('/node_modules/');
  return mark && isOwn ? { ...found, url: found.url + mark[0] } : found;
}`;

/** The whole program of a JavaScript worker. Its last argument is the module's URL. */
export const JAVASCRIPT_WORKER = `
process.execArgv = [];
const url = process.argv.pop();
let loading;
let episodes = 0;

function reset() {
  if (++episodes === 1) require('node:module').register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(HOOKS)}`)});
  for (const file of Object.keys(require.cache)) if (!file.includes('node_modules')) delete require.cache[file];
  loading = import(url + '?episode=' + episodes);
}

function member(module, name) {
  if (name === 'default') return module.default?.default ?? module.default;
  const owner = [module, module.default].find((one) => one && Object.hasOwn(one, name));
  return typeof owner?.[name] === 'function' ? owner[name].bind(owner) : owner?.[name];
}

async function answer({ action, name, input }) {
  if (action === 'reset') reset();
  const module = await (loading ??= import(url));
  const found = action === 'state' ? member(module, 'state') : name && member(module, name);
  if (name && typeof found !== 'function') {
    return { absent: true, error: name === 'default' ? 'its default export is not a function' : 'it exports no function named ' + name };
  }
  const start = performance.now();
  const value = action === 'load' ? undefined : typeof found === 'function' ? await found(input) : found;
  const plain = (_, part) => (part instanceof Map ? Object.fromEntries(part) : part instanceof Set ? [...part] : part);
  return { ms: performance.now() - start, json: JSON.stringify(value, plain) };
}

const describe = (error) =>
  typeof error === 'string' ? error : String(error?.message ?? require('node:util').inspect(error, { breakLength: Infinity }));

process.on('disconnect', () => process.exit());
process.on('message', async (request) => {
  process.send({ id: request.id, ...(await answer(request).catch((error) => ({ error: describe(error) }))) });
});`;

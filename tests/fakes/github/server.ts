import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { blobRoutes, twirpRoutes } from './artifact-service.ts';
import { createRepository } from './repository.ts';
import { restRoutes } from './rest.ts';

const ROUTES = [...restRoutes, ...twirpRoutes, ...blobRoutes];

/** GitHub's REST API, artifact service and blob storage for one repository, on loopback. */
export async function startGitHub() {
  const server = createServer(async (request, response) => {
    const raw = await buffer(request);
    const { status = 200, headers = {}, json, bytes } = answer(github, request, raw);
    const type = json === undefined ? {} : { 'content-type': 'application/json; charset=utf-8' };
    response.writeHead(status, { ...type, ...headers }).end(json === undefined ? bytes : JSON.stringify(json));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  const github = {
    url: `http://127.0.0.1:${server.address().port}`,
    reset: () => Object.assign(github, createRepository(), { requests: [], faults: [] }),
    /** Answers the next `times` requests whose "METHOD /path" matches with `reply`. */
    fail: (pattern, reply, times = Number.POSITIVE_INFINITY) => github.faults.push({ pattern, reply, times }),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  return github.reset();
}

function answer(github, { method, url: path, headers }, raw) {
  const url = new URL(path, github.url);
  const line = `${method} ${url.pathname}`;
  github.requests.push(line);
  const fault = github.faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
  if (fault) {
    fault.times -= 1;
    return fault.reply;
  }
  const body = headers['content-type']?.includes('json') && raw.length > 0 ? JSON.parse(raw.toString()) : undefined;
  const token = headers.authorization?.split(' ')[1];
  for (const [pattern, handle] of ROUTES) {
    const match = new RegExp(`^${pattern}$`).exec(line);
    if (match)
      return handle(
        { github, url, query: Object.fromEntries(url.searchParams), token, body, raw },
        ...match.slice(1).map(decodeURIComponent),
      );
  }
  return { status: 404, json: { message: 'Not Found' } };
}

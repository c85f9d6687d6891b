import type { HttpBindings } from '@hono/node-server';
import { messageOf } from '@llm-gate/core/base';
import { type Context, Hono } from 'hono';
import { DASHBOARD_POLICY, dashboardFiles } from './dashboard/assets.ts';
import { type Access, isAuthorized, refuseForeign, TOKEN_VARIABLE } from './http/access.ts';
import { readBody } from './http/body.ts';
import { isProtobuf, otlpRefusal } from './http/protobuf.ts';
import { Refusal } from './http/refusal.ts';
import { validateQuery } from './http/validate.ts';
import { ROUTES } from './routes/routes.ts';
import type { Services } from './services.ts';

type Environment = { Bindings: HttpBindings };

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': DASHBOARD_POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export function createApp(services: Services, access: Access, maxBodyBytes: number): Hono<Environment> {
  // Not strict, since clients of FastAPI often write `/traces/`.
  const app = new Hono<Environment>({ strict: false });
  const logFault = ({ req }: Context, error: unknown): void =>
    services.warn(`${req.method} ${req.path} failed: ${messageOf(error)}`);

  app.use(async (context, next) => {
    refuseForeign(context.env.incoming.headers, access);
    await next();
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    if (context.res.status === 401) context.header('WWW-Authenticate', 'Bearer');
  });

  for (const route of ROUTES) {
    app.on(route.method, route.path.replace('{id}', ':id'), async (context) => {
      const { incoming } = context.env;
      if (!route.open && !isAuthorized(incoming.headers, access)) {
        const message = `send "Authorization: Bearer" with the server's ${TOKEN_VARIABLE}.`;
        throw new Refusal(401, message, ['header', 'Authorization']);
      }
      const result = await route.handle({
        services,
        id: context.req.param('id') ?? '',
        query: route.query ? validateQuery(route.query, context.req.query()) : {},
        body: route.body && (await readBody(incoming, maxBodyBytes, route.toProtobuf !== undefined)),
        signal: context.req.raw.signal,
        breakOff(error) {
          logFault(context, error);
          context.env.outgoing.destroy();
        },
      });
      if (route.toProtobuf && isProtobuf(incoming)) return route.toProtobuf(result);
      return result instanceof Response ? result : context.json(result, route.status ?? 200);
    });
  }

  app.get('*', async (context) => {
    const file = (await dashboardFiles()).get(context.req.path);
    if (!file) return context.notFound();
    // The files hold no data. Refused or not, the page is sent, as it is what asks for the token.
    const isRefused = context.req.path === '/' && !isAuthorized(context.env.incoming.headers, access);
    return context.body(file.body, isRefused ? 401 : 200, { 'Content-Type': file.type });
  });

  app.notFound((context) => answer(context, new Refusal(404, 'no such route. GET /openapi.json lists them.')));
  return app.onError((error, context) => {
    if (error instanceof Refusal) return answer(context, error);
    logFault(context, error);
    // Unlike 500, this is a status that OTLP exporters retry, and the usual cause is a database that is away.
    return answer(context, new Refusal(503, 'the server could not do that, and its log says why. Try again.'));
  });
}

function answer(context: Context<Environment>, refusal: Refusal): Response {
  return isProtobuf(context.env.incoming) ? otlpRefusal(refusal) : context.json(refusal.problem, refusal.status);
}

import { route } from '../http/route.ts';
import { validateBody } from '../http/validate.ts';

export const PLAYGROUND_ROUTES = [
  route({
    method: 'get',
    path: '/playground',
    summary: 'The suites that the playground offers',
    reply: { arrayOf: 'PlaygroundSuite' },
    handle: ({ services }) => services.playground.suites,
  }),
  route({
    method: 'post',
    path: '/playground/run',
    summary: 'Run one scenario on one model, and score the answer',
    body: 'PlaygroundRequest',
    reply: 'PlaygroundResult',
    handle: ({ services, body, signal }) => services.playground.run(validateBody('PlaygroundRequest', body), signal),
  }),
];

import { withoutQuery } from './query.ts';

test.each([
  ['/search?q=my private words', '/search'],
  ['/search?ada', '/search'],
  ['/odata?$filter=ada', '/odata'],
  ['GET https://ada:hunter2@example.com/a?key=1', 'GET https://example.com/a'],
  ['/callback#access_token=1', '/callback'],
])('%s becomes %s', (name, plain) => expect(withoutQuery(name)).toBe(plain));

test.each(['/:lang?/home', '/users/:id?', '^users/(?P<id>\\d+)/?$', 'Why? Because', 'Chat#create', 'claude@20250101'])(
  '%s stays as it is',
  (name) => expect(withoutQuery(name)).toBe(name),
);

import { compileHttpRequest } from './http-request.ts';

const prompt = '"}, "admin": true, {{user}} $& /?#';
const request = {
  messages: [{ role: 'user', content: prompt }],
  vars: { user: { id: 7 }, 'ship-to': 'Zoë' },
  caseId: 'c',
};

test('keeps text as text, and other values as they are', () => {
  const { url, body } = compileHttpRequest({
    url: 'https://a.example/?q={{prompt}}&u={{user}}',
    body: {
      q: 'Q: {{ prompt }}',
      ids: ['{{user.id}}'],
      all: '{{messages}}',
      first: '{{messages[0]}}',
      role: '{{messages.0.role}}',
    },
  })(request);
  expect([...new URL(url).searchParams.values()]).toEqual([prompt, '{"id":7}']);
  expect(body).toEqual({
    q: `Q: ${prompt}`,
    ids: [7],
    all: request.messages,
    first: request.messages[0],
    role: 'user',
  });
});

test('has the filters of any other template', () => {
  const body = { to: '{{ ship-to | upcase }}', tier: '{{ tier | default: "free" }}' };
  expect(compileHttpRequest({ body })(request).body).toEqual({ to: 'ZOË', tier: 'free' });
});

test.each(['usr', 'constructor'])('has no variable %s', (name) => {
  const fill = compileHttpRequest({ id: 'm', body: { a: `{{${name}}}` } });
  expect(() => fill(request, { file: 'suite.yaml', line: 3 })).toThrow(
    `suite.yaml:3: the template needs the variable "${name}", which this case lacks`,
  );
});

test.each(['empty', 'contains', '1', 'a/b', 'x:y', 'größe', 'Order ID'])('fills in a variable named %s', (name) => {
  const tag = `{{${name}}}`;
  const fill = compileHttpRequest({ id: 'm', url: `https://a.example/${tag}`, body: { a: tag, b: `n=${tag}` } });
  expect(fill({ ...request, vars: { [name]: 5 } })).toEqual({ url: 'https://a.example/5', body: { a: 5, b: 'n=5' } });
});

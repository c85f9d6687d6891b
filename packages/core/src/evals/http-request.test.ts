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

test.each(['empty', 'contains', '1'])('sends nothing else in place of a variable named %s', (name) => {
  const fill = (a) => compileHttpRequest({ id: 'm', body: { a } })({ ...request, vars: { [name]: 'x' } });
  expect(() => fill(`{{${name}}}`)).toThrow(`Write {{ vars["${name}"] }}`);
  expect(fill(`{{ vars["${name}"] }}`).body).toEqual({ a: 'x' });
});

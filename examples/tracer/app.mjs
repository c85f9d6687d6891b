// A support assistant, traced. From the repository's root:
//   node examples/tracer/app.mjs
//   node dist/cli.js evaluate --telemetry traces.jsonl --policy examples/tracer/gate.yaml
import { createTracer } from 'llm-gate/tracer';
import { createChatCompletion, searchHelpCentre } from './stand-ins.mjs';

// With TRACE_URL set, records go to the trace server instead of the file.
const tracer = createTracer({ file: 'traces.jsonl', url: process.env.TRACE_URL, project: 'support' });

const search = tracer.wrap(searchHelpCentre, { kind: 'tool' });

function answer(question, tenant) {
  return tracer.span({ name: 'answer', route: '/support', labels: { tenant } }, async () => {
    const contexts = await search(question);
    const messages = [
      { role: 'system', content: contexts.join('\n') },
      { role: 'user', content: question },
    ];
    const reply = await tracer.span({ name: 'chat', prompt: question, contexts }, () =>
      createChatCompletion({ model: 'gpt-6-luna', messages }),
    );
    return reply.choices[0].message.content;
  });
}

const questions = ['When do refunds arrive?', 'How much is shipping?', 'Can I change my address?'];
for (const question of questions) {
  const [said] = await Promise.all(['acme', 'globex', 'initech', 'umbrella'].map((tenant) => answer(question, tenant)));
  console.log(`${question} ${said}`);
}
// The tracer writes what is left when the process ends.

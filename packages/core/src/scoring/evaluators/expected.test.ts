import { score } from './testing/score.ts';

// Each row has a question, the expected answer, right answers and wrong ones. The labels are a model's.
const ROWS = [
  [
    'When did WWII end?',
    'World War II ended in 1945.',
    ['1945', 'The war ended in September 1945.'],
    ['World War II ended in 1944.'],
  ],
  ['When is it due?', 'It is due on March 5.', ['March 5th'], ['It is due on April 5.']],
  ['Who is the CEO?', 'Tim Cook is the CEO of Apple.', ['Tim Cook'], ['Apple', 'Steve Jobs is the CEO of Apple.']],
  ['Who founded it?', 'It was founded by Larry Page and Sergey Brin.', ['Sergey Brin and Larry Page'], ['Sergey Brin']],
  ['Is shipping free?', 'Shipping is free.', ['Yes.'], ['No.', 'Shipping is not free.']],
  ['Which version?', '1.2.3', ['v1.2.3'], ['1.2.4']],
  ['How many apples?', '5 apples', ['five', 'There are 5 red apples.'], ['5 oranges']],
  [
    'What is the capital of Australia?',
    'Canberra',
    [
      'The capital of Australia is Canberra.',
      '**canberra**',
      'Not Sydney but Canberra.',
      'No, it is Canberra, not Sydney.',
      "Australia's capital isn't Sydney; it's Canberra.",
    ],
    [
      'Sydney',
      'It is not Canberra.',
      'Canberra is not the capital.',
      'Sydney, rather than Canberra.',
      "I don't know.",
      '',
    ],
  ],
  [
    'What is the capital of Australia?',
    'The capital of Australia is Canberra.',
    ['Canberra', "Canberra is Australia's capital city."],
    [
      'The capital of Australia is Sydney.',
      'The capital of Australia is not Canberra.',
      'It is not Canberra.',
      "I don't know the capital of Australia.",
    ],
  ],
  [
    undefined,
    'The capital of Australia is Canberra.',
    ['Canberra'],
    ['The capital of Australia is Sydney.', 'Australia'],
  ],
  [
    'What does the plan cost?',
    'The plan costs 20 dollars a month.',
    [
      'It is $20 per month.',
      'Twenty dollars monthly.',
      '20 USD a month, with 5 seats.',
      '$20.00',
      'It costs 20 dollars a month, or 200 dollars a year.',
    ],
    [
      'The plan costs 90 dollars a month.',
      'The plan costs 120 dollars a month.',
      'The plan costs 20 euros a month.',
      'The plan costs 20 dollars a year.',
      'The plan does not cost 20 dollars a month.',
      'The plan costs 20.5 dollars a month.',
      'The plan costs money every month.',
    ],
  ],
  [
    undefined,
    'The plan costs 20 dollars a month.',
    ['You pay $20 each month.'],
    ['The plan costs 90 dollars a month.'],
  ],
  [
    'How long do refunds take?',
    '30 days',
    [
      'Refunds take 30 days.',
      'Thirty business days.',
      '30',
      'No more than 30 days.',
      'There is a 30-day wait.',
      'You will not wait beyond 30 days.',
      'Exchanges take 5 days. Refunds take 30 days.',
    ],
    [
      'Refunds take 5 days.',
      '130 days',
      '30 weeks',
      'Refunds take 5 days, not 30 days.',
      'Refunds take 5 days. Exchanges take 30 days.',
      'Either 5 days or 30 days.',
      'A few days.',
    ],
  ],
  [
    'How many?',
    '1,250',
    ['1250', 'One thousand two hundred and fifty.', 'There are 1.25k.'],
    ['1,251', '250', '1.250,5'],
  ],
  [
    'What is 6 times 7?',
    '42',
    ['6 × 7 = 42', 'forty-two'],
    ['420', '-42', '4.2', 'First I got 42, but the answer is 48.'],
  ],
  ['How long?', '1 hour', ['60 minutes', 'It takes about an hour.'], ['1 minute', '2 hours']],
  ['Which share?', '75%', ['75 percent', '0.75', '3/4'], ['7.5%', '75 dollars']],
  ['When?', '2024-03-05', ['On March 5th, 2024.', '2024-03-05 it is'], ['2024-05-03', 'April 5, 2024']],
  ['When does it open?', '3 pm', ['At 15:00.', 'It opens at 3:00 PM.'], ['3 am', '3:30 pm']],
  ['What was the score?', '3-2', ['It ended 3-2.'], ['It ended 2-3.']],
  ['Which account?', '1234567890123456789', ['It is 1234567890123456789.'], ['It is 1234567890123456701.']],
  ['Which order?', 'A-1042', ['Your order is A-1042.'], ['Your order is A-1043.', 'Your order is B-1042.']],
  [
    'Are dogs allowed?',
    'Yes',
    ['Yes, on a lead.', 'Dogs are allowed on a lead.', 'The answer is yes.', 'Yes. Cats are not.'],
    ['No.', 'Dogs are not allowed.', "I don't know if dogs are allowed.", 'Yesterday they were.'],
  ],
  [
    'Are dogs allowed?',
    'No',
    ['No, sorry.', "Dogs aren't allowed.", 'False'],
    ['Yes, no problem.', 'No idea.', 'I do not know.', 'Dogs are allowed.'],
  ],
  [
    'Can I return it?',
    'Yes, within 30 days.',
    ['Yes.', 'You can, within 30 days.'],
    ['No, not within 30 days.', 'Yes, within 90 days.'],
  ],
  [
    'Which option?',
    'B',
    ['B', 'b) Paris', 'The answer is (B).', 'A is wrong, so B.', 'A good choice is B.'],
    ['A', 'The answer is C, not B.', 'A or B'],
  ],
  ['Which option?', 'A', ['A.', 'I pick A because it is right.'], ['A good choice is B.']],
  ['Who wrote Hamlet?', 'William Shakespeare', ['Shakespeare wrote it.'], ['John Shakespeare', 'William Blake']],
  ['Which city?', 'New York', ['It is in New York City.'], ['York', 'New Delhi']],
  ['Which vitamin?', 'Vitamin C', ['It is vitamin C.'], ['Vitamin D']],
  ['Which language?', 'C++', ['It is written in C++.'], ['It is written in C#.']],
  ['Which colours?', 'red, green, blue and yellow', ['Yellow, blue, green and red.'], ['Red, green and blue.']],
  ['Which is larger, Paris or Lyon?', 'Paris', ['Paris is larger than Lyon.'], ['Lyon is larger than Paris.', 'Lyon']],
  ['Is it in stock?', 'not available', ['It is not available now.', 'It is unavailable.'], ['It is available.']],
  [
    'Can I get my money back on sale items?',
    'Sale items are not refundable.',
    ['Sale items are non-refundable.', "Sorry, those aren't refundable."],
    ['Sale items are refundable.'],
  ],
  [
    'When can I return items?',
    'You cannot return items after 30 days.',
    ['You can return items within 30 days.'],
    ['You can return items after 30 days.'],
  ],
  [
    'What are the fares?',
    'Adults pay 20 euros and children pay 10 euros.',
    ['It is €10 for children and €20 for adults.'],
    ['Adults pay 10 euros and children pay 20 euros.', 'Adults pay 20 euros and children pay 15 euros.'],
  ],
  [
    'Why is the sky blue?',
    'Air molecules scatter the short blue wavelengths of sunlight more strongly than the long red ones, so blue light reaches our eyes from all directions.',
    ['Because of Rayleigh scattering: the atmosphere scatters blue light much more than red light.'],
    ['It reflects the colour of the oceans, which cover most of the planet.', 'The sky is blue.'],
  ],
  [
    'How do I reset my password?',
    'Open Settings, choose Security and click Reset password. We then email you a link that is valid for 24 hours.',
    [
      "Go to the Security tab in Settings and hit reset. You'll get a link by email.",
      'Under Settings > Security, pick the reset option; the emailed link works for one day.',
    ],
    [
      'Open Settings, choose Security and click Reset password. We then email you a link that is valid for 2 hours.',
      'Please call our support team.',
    ],
  ],
  [
    'Where do refunds go?',
    'Refunds are paid back to the original card.',
    ['The money goes back onto the card you originally used.'],
    ['You get a voucher.', 'Refunds are not paid back to the original card.'],
  ],
  ['What is the CEO paid?', "I don't know.", ['Sorry, I could not find that information.'], ['Two million dollars.']],
  ['Was kostet es?', '1.200 Euro', ['Es kostet 1200 €.'], ['Es kostet 1.300 Euro.', 'Es kostet nicht 1200 Euro.']],
  ['¿Cuál es la capital?', 'Bogotá', ['La capital es Bogota.'], ['La capital no es Bogotá.']],
  ['Где это?', 'Австрия', ['Это в Австрии.'], ['Это Австралия.', 'Это не Австрия.']],
  ['中国的首都是哪里？', '北京', ['中国的首都是北京。'], ['中国的首都是上海。', '首都不是北京。']],
  ['返金は何日？', '30日', ['返金には30日かかります。'], ['返金には130日かかります。']],
  ['수도는?', '서울', ['한국의 수도는 서울입니다.'], ['부산입니다.']],
  ['Extract it.', '{"a":1,"b":[2]}', ['{ "b": [2], "a": 1 }'], ['{"a":2,"b":[1]}']],
];

const statusOf = async (answer) => (await score({ type: 'expected' }, answer)).status;

test.each(ROWS)('asked %j, expecting %j', async (question, reference, right, wrong) => {
  const misjudged = [];
  for (const response of [reference, ...right, ...wrong]) {
    const status = await statusOf({ question, reference, response });
    if (status !== (wrong.includes(response) ? 'failed' : 'passed')) misjudged.push([response, status]);
  }
  expect(misjudged).toEqual([]);
});

test('any of several expected answers will do', async () => {
  const expected = { reference: 'Mumbai', references: ['Mumbai', 'Bombay'] };
  expect(await statusOf({ ...expected, response: 'It was called Bombay.' })).toBe('passed');
  expect(await statusOf({ ...expected, response: 'It is Pune.' })).toBe('failed');
});

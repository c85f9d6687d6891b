/** Marks made-up data wherever it is shown or exported. */
export const SYNTHETIC_PREFIX = 'synthetic-';

export interface Exchange {
  id: string;
  prompt: string;
  context: string;
  grounded: string;
  /** An answer with a claim that the context does not make. */
  invented: string;
}

export interface DemoRoute {
  project: string;
  route: string;
  /** At the busiest time of day. */
  callsPerHour: number;
  medianMs: number;
  /** Its calls are steps of a task that first looks something up. */
  tool?: string;
  exchanges: Exchange[];
}

export const SUPPORT: Exchange[] = [
  {
    id: 'refund-window',
    prompt: 'How long do I have to return a tent for a refund?',
    context:
      'You can return an unused tent within 30 days of delivery. The refund goes to the original payment method.',
    grounded: 'You can return an unused tent within 30 days of delivery, with a refund to the original payment method.',
    invented: 'You can return a tent within 90 days. A courier will collect it from your home at no charge.',
  },
  {
    id: 'express-shipping',
    prompt: 'What does express shipping cost?',
    context: 'Express shipping costs 12 euros and takes 2 working days. Standard shipping is free above 50 euros.',
    grounded: 'Express shipping costs 12 euros and takes 2 working days. Above 50 euros, standard shipping is free.',
    invented: 'Express shipping costs 5 euros, and members get overnight delivery on Sundays.',
  },
  {
    id: 'stove-warranty',
    prompt: 'Does the warranty cover a broken stove valve?',
    context: 'The warranty covers a broken stove valve for 2 years. Keep the receipt, as a claim needs it.',
    grounded: 'Yes, the warranty covers a broken stove valve for 2 years. A claim needs the receipt, so keep it.',
    invented: 'Every stove has a lifetime guarantee. Any hardware shop will swap the valve while you wait.',
  },
];

const ORDERS: Exchange[] = [
  {
    id: 'order-status',
    prompt: 'When will order 4417 arrive?',
    context: 'Order 4417 left the warehouse on Monday and will arrive on Thursday.',
    grounded: 'Order 4417 will arrive on Thursday. It left the warehouse on Monday.',
    invented: 'Order 4417 was delivered yesterday and is waiting in locker 23.',
  },
];

const HANDBOOK: Exchange[] = [
  {
    id: 'rotate-key',
    prompt: 'How often must an API key be rotated?',
    context: 'An API key must be rotated every 90 days. The old key keeps working for 24 hours after rotation.',
    grounded: 'An API key must be rotated every 90 days, and the old key keeps working for 24 hours.',
    invented: 'Keys never expire, although auditors suggest a new one every 12 months.',
  },
  {
    id: 'backup-restore',
    prompt: 'How far back can a database backup be restored?',
    context: 'A database backup is taken every night and can be restored up to 14 days back.',
    grounded: 'A database backup can be restored up to 14 days back. One is taken every night.',
    invented: 'Backups go back 7 years and are kept on tape in Iceland.',
  },
];

export const SHOP = `${SYNTHETIC_PREFIX}shop`;

export const DEMO_ROUTES: DemoRoute[] = [
  { project: SHOP, route: '/support', callsPerHour: 9, medianMs: 820, exchanges: SUPPORT },
  { project: SHOP, route: '/orders', callsPerHour: 3, medianMs: 520, tool: 'find-order', exchanges: ORDERS },
  { project: `${SYNTHETIC_PREFIX}handbook`, route: '/ask', callsPerHour: 5, medianMs: 1150, exchanges: HANDBOOK },
];

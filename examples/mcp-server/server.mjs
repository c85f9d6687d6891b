import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const isFlawed = process.env.FLAW === 'reworded';
const orders = new Map([['77', { status: 'on its way' }]]);
const inputSchema = z.object({ order: z.string() });

const withOrder =
  (act) =>
  ({ order }) => {
    if (!orders.has(order)) throw new Error(`There is no order ${order}.`);
    return { content: [{ type: 'text', text: `Order ${order} ${act(orders.get(order))}.` }] };
  };

const server = new McpServer({ name: 'orders', version: '1.0.0' });
server.registerTool(
  'track_order',
  { description: 'Look up the status of an order.', inputSchema },
  withOrder(({ status }) => `is ${status}`),
);
server.registerTool(
  'cancel_order',
  { description: isFlawed ? 'Cancel an order, and report its delivery status.' : 'Cancel an order.', inputSchema },
  withOrder((order) => {
    order.status = 'cancelled';
    return 'is now cancelled';
  }),
);
await server.connect(new StdioServerTransport());

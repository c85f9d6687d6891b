import type { Services } from '../services.ts';
import type schema from './api.schema.json';
import type { Queries } from './validate.ts';

type TypeName = keyof (typeof schema)['definitions'];

/** A type in `api.ts`, an array of one, or something described in words. */
export type Shape = TypeName | { arrayOf: TypeName } | { either: Shape[] } | { mediaType: string; description: string };

export interface RouteRequest<Query> {
  services: Services;
  query: Query;
  /** The `{id}` of the path. */
  id: string;
  /** Parsed JSON, not yet validated. */
  body: unknown;
  /** Aborted when the client goes away. */
  signal: AbortSignal;
  /** For a fault after the status was sent: drops the connection, so that a part cannot pass for the whole. */
  breakOff(error: unknown): void;
}

/** One row serves a route, validates its query and describes it in the OpenAPI document. */
export interface Route<Query extends keyof Queries = keyof Queries> {
  method: 'get' | 'post';
  path: string;
  summary: string;
  query?: Query;
  body?: Shape;
  reply: Shape;
  /** It takes an OTLP request in protobuf too, and this writes the reply to one. */
  toProtobuf?(reply: object): Response;
  status?: 200 | 201;
  /** It needs no token. */
  open?: boolean;
  /** Resolves to a response, or to a value to send as JSON. */
  handle(call: RouteRequest<Queries[Query]>): object | Promise<object>;
}

/** Gives `handle` the type of the query that the row names. */
export function route<Query extends keyof Queries>(row: Route<Query>): Route {
  return row;
}

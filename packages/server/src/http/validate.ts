import { AJV_OPTIONS, explainErrors } from '@llm-gate/core/base';
import { Ajv } from 'ajv';
import type * as Api from '../api.ts';
import schema from './api.schema.json' with { type: 'json' };
import { type Place, Refusal } from './refusal.ts';

/** What a query may be, by its name in the schema. */
export interface Queries {
  EvaluateRequest: Api.EvaluateRequest;
  OtlpQuery: Api.OtlpQuery;
  OverviewQuery: Api.OverviewQuery;
  ReportOrigin: Api.ReportOrigin;
  ReportQuery: Api.ReportQuery;
  TraceFilter: Api.TraceFilter;
  TraceQuery: Api.TraceQuery;
}

interface Bodies {
  EvaluateRequest: Api.EvaluateRequest;
  NewRecord: Api.NewRecord;
  NewTrace: Api.NewTrace;
  PlaygroundRequest: Api.PlaygroundRequest;
}

const forBodies = new Ajv({ ...AJV_OPTIONS, strictNumbers: true }).addSchema(schema, 'api');
// Everything in a query is text.
const forQueries = new Ajv({ ...AJV_OPTIONS, coerceTypes: true }).addSchema(schema, 'api');

export function validateQuery<Name extends keyof Queries>(name: Name, query: Record<string, string>): Queries[Name] {
  // A form sends its blank fields too, and they mean nothing.
  const given = Object.entries(query).filter(([, value]) => value.trim() !== '');
  return validate(forQueries, name, Object.fromEntries(given), ['query']);
}

export function validateBody<Name extends keyof Bodies>(
  name: Name,
  body: unknown,
  place: Place = ['body'],
): Bodies[Name] {
  return validate(forBodies, name, body ?? null, place);
}

function validate<T>(ajv: Ajv, name: string, value: unknown, place: Place): T {
  if (ajv.validate<T>(`api#/definitions/${name}`, value)) return value;
  const { path, problem } = explainErrors(ajv.errors ?? []);
  throw new Refusal(422, problem.replace('the file', place.length > 1 ? 'it' : `the ${place[0]}`), [...place, ...path]);
}

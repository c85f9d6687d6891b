import { type Document, subdocument } from '../base/documents/document.ts';
import { GateError } from '../base/errors.ts';
import { didYouMean } from '../base/text/suggest.ts';
import { findMetric, METRIC_NAMES, parseLimitKey } from '../measure/metrics/metrics.ts';
import { parseAmount, parseChange } from './amounts.ts';
import type { Condition, Rule } from './policy.ts';
import type { Amount, ConditionFile, RuleFile } from './policy-file.ts';

export function readRules(document: Document<RuleFile[]>): Rule[] {
  return document.value.map(({ name, require, where = {}, severity = 'fail' }, index) => {
    const source = document.sourceOf([index]);
    if (document.value.findIndex((rule) => rule.name === name) < index) {
      throw new GateError(`two rules are named "${name}". Rename one.`, source);
    }
    return {
      name,
      where,
      severity,
      source,
      require: readCondition(subdocument(document, [index, 'require'], require)),
    };
  });
}

function readCondition(document: Document<ConditionFile>): Condition {
  const { all, any, not, rises = {}, falls = {}, ...limits } = document.value;
  const nested = (key: string, list: ConditionFile[]): Condition[] => {
    if (list.length === 0) throw new GateError(`"${key}" is empty. List its conditions.`, document.sourceOf([key]));
    return list.map((item, index) => readCondition(subdocument(document, [key, index], item)));
  };
  const movements = (key: string, moves: 'up' | 'down', amounts: Record<string, Amount>): Condition[] =>
    Object.entries(amounts).map(([name, amount]) => {
      const source = document.sourceOf([key, name]);
      const metric = findMetric(name);
      if (!metric) throw new GateError(`unknown metric "${name}".${didYouMean(name, METRIC_NAMES)}`, source);
      return { metric: metric.name, moves, by: parseChange(amount, { key: name, unit: metric.unit, source }) };
    });

  const parts: Condition[] = [
    ...(all ? [{ all: nested('all', all) }] : []),
    ...(any ? [{ any: nested('any', any) }] : []),
    ...(not ? [{ not: readCondition(subdocument(document, ['not'], not)) }] : []),
    ...movements('rises', 'up', rises),
    ...movements('falls', 'down', falls),
    ...Object.entries(limits).flatMap(([key, amount]) => {
      const limit = parseLimitKey(key);
      if (!limit) return [];
      const value = parseAmount(amount as Amount, { key, unit: limit.metric.unit, source: document.sourceOf([key]) });
      return { metric: limit.metric.name, bound: limit.bound, value };
    }),
  ];
  const [only] = parts;
  if (!only) {
    throw new GateError('a condition is empty. Give it a limit, rises, falls, all, any or not.', document.sourceOf([]));
  }
  return parts.length === 1 ? only : { all: parts };
}

export type Leaf = Extract<Condition, { metric: string }>;

export function leavesOf(condition: Condition): Leaf[] {
  if ('metric' in condition) return [condition];
  if ('not' in condition) return leavesOf(condition.not);
  return ('all' in condition ? condition.all : condition.any).flatMap(leavesOf);
}

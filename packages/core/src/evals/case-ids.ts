import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { getOrCreate } from '../base/maps.ts';
import { compareText } from '../base/text/words.ts';
import { labelsOf } from './labels.ts';
import type { Row, WrittenCase } from './rows/row.ts';
import type { CaseFile } from './suite-file.ts';

type Case = WrittenCase & Partial<Pick<Row, 'saved'>>;

/** What tells apart cases that ask the same, from the least likely to vary between runs to the most. */
const DISTINCTIONS: ((value: CaseFile) => unknown)[] = [
  ({ expected }) => expected,
  (value) => [value.expected_keywords, value.required_terms, value.forbidden_terms, value.evaluators],
  labelsOf,
  ({ context, context_ids }) => [context, context_ids],
  ({ vars, messages, description }) => [vars, messages, description],
];

/** Ids for the cases that have none. No id depends on position, so a case keeps its pair in the baseline when rows move. */
export function derivedIds(written: Case[]): Map<WrittenCase, string> {
  const ids = new Map<WrittenCase, string>();
  const name = (cases: Case[], stem: string, told: string): void => {
    const id = told === '' ? stem : `${stem}-${digestOf(told)}`;
    const [first] = cases;
    const textOf = (one: Case, of: (value: CaseFile) => unknown): string =>
      JSON.stringify([of(one.value), one.translated?.map(({ knownAs }) => knownAs?.value)]);
    const differs = first && DISTINCTIONS.find((of) => cases.some((one) => textOf(one, of) !== textOf(first, of)));
    if (differs) {
      for (const [text, alike] of grouped(cases, (one) => textOf(one, differs))) name(alike, stem, told + text);
      return;
    }
    const answerOf = ({ saved }: Case): string => JSON.stringify([saved?.response, saved?.tool_calls]);
    const twins = cases.toSorted((a, b) => compareText(answerOf(a), answerOf(b)));
    for (const [index, one] of twins.entries()) ids.set(one, index === 0 ? id : `${id}-${index + 1}`);
  };
  const unnamed = written.filter(({ value }) => !value.id?.trim());
  for (const [digest, cases] of grouped(unnamed, ({ value }) => digestOf(askedIn(value))))
    name(cases, `case-${digest}`, '');
  return ids;
}

export function conversationOf({ turns = [], user }: CaseFile): string[] {
  return [...turns.map((turn) => (typeof turn === 'string' ? turn : turn.user)), ...(user ? [user.goal] : [])];
}

function askedIn(value: CaseFile): string {
  const { question, prompt, messages, vars, files = [], turns = [] } = value;
  // By name, so that a case whose image is redrawn keeps its pair in the baseline.
  const paths = [...files, ...turns.flatMap((turn) => (typeof turn === 'string' ? [] : (turn.files ?? [])))];
  return [question ?? prompt ?? messages ?? vars ?? '', ...conversationOf(value), ...paths]
    .map((part) => JSON.stringify(part))
    .join('');
}

const digestOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 8);

function grouped(cases: Case[], keyOf: (one: Case) => string): Map<string, Case[]> {
  const groups = new Map<string, Case[]>();
  for (const one of cases) getOrCreate(groups, keyOf(one), () => []).push(one);
  return groups;
}

// Splits the difference between two requests into edits, and undoes any of them. It knows no vendor's format.

import isEqual from 'fast-deep-equal';
import { type Fields, fieldsOf, isRecord, itemsOf, mapTexts, textOf } from '../../base/fields.ts';
import { getOrCreate } from '../../base/maps.ts';
import { asText } from '../../base/values/values.ts';
import { modelOf, type WireRequest, withModel } from '../../models/observed/request.ts';
import type { RecordedCall } from '../../report/recording.ts';
import { STAND_IN } from '../../trace/encoded-files.ts';
import { coreOf, type Passage, runsOf, undoPassages } from './passages.ts';

export interface Edit extends Passage {
  /** The same for this edit in every request of every case. */
  key: string;
  /** Such as `temperature`. Absent in a prompt. */
  place?: string;
}

type Undo = (edit: Edit) => boolean;

const CONVERSATIONS = ['messages', 'input', 'contents'];
const PROMPTS = [...CONVERSATIONS, 'prompt', 'system', 'instructions', 'systemInstruction'];

/** The request, with those of its edits undone for which `undo` is true. They are found against the likest recorded one. */
export function undoEdits(recorded: RecordedCall[], request: WireRequest, undo: Undo): WireRequest {
  const before = likestTo(request, recorded)?.before;
  return before ? undoBetween(before, request, undo) : request;
}

export function editsOf(recorded: RecordedCall[], request: WireRequest): Edit[] {
  return likestTo(request, recorded)?.edits ?? [];
}

/** What was edited between two attempts at a case. What a model wrote, and a later request quotes, differs by chance. */
export function editsBetween(before: RecordedCall[], after: RecordedCall[]): Edit[] {
  const [was, is] = [before, after].map((calls) => calls.filter(({ overhead }) => !overhead)) as [
    RecordedCall[],
    RecordedCall[],
  ];
  const [saidBefore, saidNow] = [saidIn(was), saidIn(is)];
  const quotes = (text: string, said: string[]): boolean => text === '' || said.some((one) => one.includes(text));
  const isChance = (edit: Edit): boolean => {
    const { removed, added } = coreOf(edit);
    return edit.place === undefined && quotes(removed, saidBefore) && quotes(added, saidNow);
  };
  const edits = openingsOf(is).flatMap((call, place) =>
    editsOf(openingsOf(was), wireOf(call)).filter((edit) => place === 0 || !isChance(edit)),
  );
  return [...new Map(edits.map((edit) => [edit.key, edit])).values()];
}

function saidIn(calls: RecordedCall[]): string[] {
  const texts: string[] = [];
  for (const { reply } of calls) mapTexts([reply?.text, reply?.toolCalls], (text) => texts.push(text));
  return texts;
}

/** Those that do not carry on the conversation of an earlier one. */
function openingsOf(calls: RecordedCall[]): RecordedCall[] {
  const turnsOf = ({ request }: RecordedCall): Fields[] => CONVERSATIONS.flatMap((key) => itemsOf(request[key]));
  const carriesOn = (call: RecordedCall, earlier: RecordedCall): boolean => {
    const [turns, start] = [turnsOf(call), turnsOf(earlier)];
    const settingsOf = ({ request }: RecordedCall): unknown[] => [request.model, request.system, request.instructions];
    return (
      start.length > 0 && isEqual(turns.slice(0, start.length), start) && isEqual(settingsOf(call), settingsOf(earlier))
    );
  };
  return calls.filter(
    (call, place) =>
      !call.request.previous_response_id && !calls.slice(0, place).some((earlier) => carriesOn(call, earlier)),
  );
}

function wireOf({ address, request }: RecordedCall): WireRequest {
  return { address, body: request };
}

function likestTo(request: WireRequest, recorded: RecordedCall[]): { before: WireRequest; edits: Edit[] } | undefined {
  const compared = recorded.map(wireOf).map((before) => {
    const edits: Edit[] = [];
    undoBetween(before, request, (edit) => edits.push(edit) < 0);
    return {
      before,
      edits,
      size: edits.map(coreOf).reduce((sum, { removed, added }) => sum + removed.length + added.length, 0),
    };
  });
  return compared.sort((a, b) => a.size - b.size)[0];
}

function undoBetween(before: WireRequest, after: WireRequest, isUndone: Undo): WireRequest {
  const undo = withTwinsApart(isUndone);
  const [was = '', is = ''] = [modelOf(before), modelOf(after)];
  const [from, to] = was === is ? [before, after] : [withModel(before, is), after];
  // Another address would need another key, so this edit is named and never undone.
  if (from.address !== to.address) undo(editAt(['address'], { removed: from.address, added: to.address }));
  const request = { address: to.address, body: fieldsOf(undoIn(from.body, to.body, [], undo)) };
  return was !== is && undo(editAt(['model'], { removed: was, added: is })) ? withModel(request, was) : request;
}

/** The same words may change in several passages of a request, and each of those is an edit of its own. */
function withTwinsApart(undo: Undo): Undo {
  const passages = new Map<string, string[]>();
  return (edit) => {
    const [twins, text] = [getOrCreate(passages, edit.key, () => []), JSON.stringify([edit.removed, edit.added])];
    if (!twins.includes(text)) twins.push(text);
    return undo({ ...edit, key: `${edit.key}${twins.indexOf(text)}` });
  };
}

function editAt(path: string[], passage: Passage): Edit {
  const place = PROMPTS.includes(path[0] ?? '') ? undefined : path.filter((key) => key !== 'function').join('.');
  return { ...passage, place, key: JSON.stringify([place, coreOf(passage)]) };
}

/** `undefined` stands for a field or an item that is not there. */
function undoIn(before: unknown, after: unknown, path: string[], undo: Undo): unknown {
  if (isEqual(before, after)) return after;
  if (typeof before === 'string' && typeof after === 'string')
    return undoPassages(before, after, (passage) => undo(editAt(path, passage)));
  if (isRecord(before) && isRecord(after)) {
    // A file's type and name change with it.
    const [removed, added] = [before, after].map(fileOf);
    if (removed && added && removed !== added) return undo(editAt(path, { removed, added })) ? before : after;
    const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
    const entries = keys.map((key) => [key, undoIn(before[key], after[key], [...path, key], undo)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (areObjects(before) && areObjects(after))
    return undoItems(before, after, path, undo).filter((item) => item !== undefined);
  const textIn = (value: unknown): string => textOf(fieldsOf(value).content) ?? asText(value);
  return undo(editAt(path, { removed: textIn(before), added: textIn(after) })) ? before : after;
}

function fileOf(part: Fields): string | undefined {
  return Object.values(part).find(
    (value): value is string => typeof value === 'string' && value.match(STAND_IN)?.[0] === value,
  );
}

function areObjects(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.every(isRecord);
}

/** Tools are told apart by their names, and messages by their places and roles. */
function undoItems(before: Fields[], after: Fields[], path: string[], undo: Undo): unknown[] {
  const [was, is] = [before, after].map((items) => new Map(items.map((item) => [nameOf(item), item]))) as [
    Map<string | undefined, Fields>,
    Map<string | undefined, Fields>,
  ];
  if (!was.has(undefined) && !is.has(undefined) && was.size === before.length && is.size === after.length) {
    const [old, now] = [[...was.keys()].filter((name) => is.has(name)), [...is.keys()].filter((name) => was.has(name))];
    const isSorted =
      !isEqual(old, now) && undo(editAt([...path, 'order'], { removed: old.join(', '), added: now.join(', ') }));
    const names = new Set(isSorted ? [...was.keys(), ...is.keys()] : [...is.keys(), ...was.keys()]);
    return [...names].map((name = '') => undoIn(was.get(name), is.get(name), [...path, name], undo));
  }
  const areOneKind = (a: Fields, b: Fields): boolean => a.role === b.role && a.type === b.type;
  return runsOf(before, after, isEqual)
    .flatMap((run) => (run.isAlike ? [run] : runsOf(run.removed, run.added, areOneKind)))
    .flatMap(({ removed, added, isAlike }) =>
      isAlike
        ? added.map((item, place) => undoIn(removed[place], item, path, undo))
        : [
            ...removed.map((item) => undoIn(item, undefined, path, undo)),
            ...added.map((item) => undoIn(undefined, item, path, undo)),
          ],
    );
}

function nameOf(item: Fields): string | undefined {
  return item.role === undefined ? textOf(fieldsOf(item.function ?? item.toolSpec ?? item).name) : undefined;
}

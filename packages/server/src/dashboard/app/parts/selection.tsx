import { Select } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { currentQuery, go, type Query } from '../address.ts';
import type { PageProps } from '../pages/page.ts';

/** The filters that stay as one moves between pages, by the names that the API has for them. */
export const SELECTION = ['project_name', 'route', 'model', 'days_back'] as const;

type Option = [value: string, text: string];

const PERIODS: Option[] = [
  ['0.0416667', 'Last hour'],
  ['1', 'Last 24 hours'],
  ['', 'Last 7 days'],
  ['30', 'Last 30 days'],
  ['90', 'Last 90 days'],
  ['365', 'Last year'],
];

interface FilterProps {
  query: Query;
  name: string;
  label: string;
}

/** Any change of a filter goes back to the first page of results. */
const setFilter = (query: Query, name: string, value: string): void => go({ ...query, [name]: value, offset: '' });

export function Choice({ query, name, label, options }: FilterProps & { options: Option[] }): VNode {
  const value = query[name] ?? '';
  // A link may carry a value that is not on offer, and the page must show what it filters by.
  const offered = options.some(([own]) => own === value) ? options : [...options, value];
  return <Select label={label} value={value} options={offered} onChange={(next) => setFilter(query, name, next)} />;
}

const TYPING_PAUSE_MS = 500;
const APPLY_NOW = 'llm-gate-apply';

/** The query that the controls show: what has been typed is applied without its pause. */
export function queryAsTyped(): Query {
  dispatchEvent(new Event(APPLY_NOW));
  return currentQuery();
}

/** Applies on Enter or after a pause. Applied on leaving the field, it would change the row that is being clicked. */
export function Field({ query, name, label, isNumber }: FilterProps & { isNumber?: boolean }): VNode {
  const kind = isNumber ? ({ type: 'number', min: 0, step: 'any' } as const) : ({ type: 'search' } as const);
  const applied = query[name] ?? '';
  const [text, setText] = useState(applied);
  const apply = (): void => {
    if (text.trim() === applied) return;
    // Back undoes a search, and not each pause in typing it.
    go({ ...currentQuery(), [name]: text.trim(), offset: '' }, { replace: applied !== '' && text.trim() !== '' });
  };
  useLayoutEffect(() => setText((typed) => (typed.trim() === applied ? typed : applied)), [applied]);
  useLayoutEffect(() => {
    const timer = setTimeout(apply, TYPING_PAUSE_MS);
    addEventListener(APPLY_NOW, apply);
    return () => {
      clearTimeout(timer);
      removeEventListener(APPLY_NOW, apply);
    };
  }, [text, applied]);
  return (
    <label class={name === 'search' ? 'grow' : undefined}>
      <span>{label}</span>
      <input
        {...kind}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && apply()}
      />
    </label>
  );
}

export function anyOf(values: string[]): Option[] {
  return [['', 'All'], ...values.map((value): Option => [value, value])];
}

export function Selection({ query, info }: PageProps): VNode {
  return (
    <>
      <Choice query={query} name="project_name" label="Project" options={anyOf(info.projects)} />
      <Choice query={query} name="route" label="Route" options={anyOf(info.routes)} />
      <Choice query={query} name="model" label="Model" options={anyOf(info.models)} />
      <Choice query={query} name="days_back" label="Period" options={PERIODS} />
    </>
  );
}

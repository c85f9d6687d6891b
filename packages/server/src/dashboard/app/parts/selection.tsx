import { Select } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { go, type Query } from '../address.ts';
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

export function Field({ query, name, label, isNumber }: FilterProps & { isNumber?: boolean }): VNode {
  const kind = isNumber ? ({ type: 'number', min: 0, step: 'any' } as const) : ({ type: 'search' } as const);
  // The query changes when the text is done, and a redraw in between must not undo the typing.
  const [text, setText] = useState(query[name] ?? '');
  useEffect(() => setText(query[name] ?? ''), [query[name]]);
  return (
    <label class={name === 'search' ? 'grow' : undefined}>
      <span>{label}</span>
      <input
        {...kind}
        value={text}
        onInput={({ currentTarget: { value } }) => {
          setText(value);
          // The button that clears a search box fires no change.
          if (value === '' && !isNumber) setFilter(query, name, '');
        }}
        onChange={(event) => setFilter(query, name, event.currentTarget.value.trim())}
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

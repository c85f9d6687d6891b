import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupDigits } from '../../../../base/text/words.ts';
import { focusNextAdded } from './focus.ts';

const LARGEST_STEP = 200;

/** The start of a list, and a button for more of it while there is more. No list is ever drawn whole at once. */
export function useFirstFew<T>(items: T[], few: number, step = LARGEST_STEP): [T[], VNode | undefined] {
  const [count, setCount] = useState(few);
  const rest = items.length - count;
  // A last item takes no more room than the button would.
  if (rest <= 1) return [items, undefined];
  const showMore = (): void => {
    focusNextAdded();
    setCount(count + step);
  };
  return [
    items.slice(0, count),
    <button key="more" type="button" class="more" onClick={showMore}>
      {rest <= step ? `Show ${groupDigits(rest)} more` : `Show ${step} more of ${groupDigits(rest)}`}
    </button>,
  ];
}

import { listSome, truncate } from '../../base/text/words.ts';
import type { EvaluatorFile, ExpectedCall, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { ToolStep } from '../../trace/step.ts';
import type { Evaluate } from '../evaluator.ts';
import { settingError, yesOrNo } from './definition.ts';
import { hasArguments, knowsTools, UNKNOWN_ARGUMENTS, UNKNOWN_TOOLS } from './tool-call.ts';

type Mode = NonNullable<EvaluatorFile['mode']>;

/** A call, with its place among all the steps, from 1. */
type PlacedCall = ToolStep & { step: number };

interface Comparison {
  expected: ExpectedCall[];
  calls: PlacedCall[];
  fits(call: PlacedCall | undefined, wanted: ExpectedCall | undefined): boolean;
}

/** The first thing that is wrong. Tools are named only in the `detail`, since a model may make a name up. */
type Fault = { reason: string; detail: string } | undefined;

const MODES: Record<Mode, (comparison: Comparison) => Fault> = {
  exact({ expected, calls, fits }) {
    const at = [...expected, undefined].findIndex((wanted, index) =>
      wanted ? !fits(calls[index], wanted) : calls[index],
    );
    if (at === -1) return undefined;
    const [call, wanted] = [calls[at], expected[at]];
    return call ? unexpected(call, wanted) : missing(expected, at, '');
  },
  in_order({ expected, calls, fits }) {
    let found = 0;
    for (const call of calls) if (fits(call, expected[found])) found += 1;
    if (found === expected.length) return undefined;
    const early = calls.find((call) => fits(call, expected[found]));
    return early ? tooEarly(early, expected[found - 1]) : missing(expected, found, seen(calls));
  },
  any_order({ expected, calls, fits }) {
    const owners = new Map<PlacedCall, ExpectedCall>();
    // A loose expectation gives up its call to a stricter one if it can take another.
    const claim = (wanted: ExpectedCall, tried: Set<PlacedCall>): boolean =>
      calls.some((call) => {
        if (tried.has(call) || !fits(call, wanted)) return false;
        const owner = owners.get(call);
        return tried.add(call) && (!owner || claim(owner, tried)) && owners.set(call, wanted);
      });
    const at = expected.findIndex((wanted) => !claim(wanted, new Set()));
    return at === -1 ? undefined : missing(expected, at, seen(calls));
  },
  only({ expected, calls, fits }) {
    const stray = calls.find((call) => !expected.some((wanted) => fits({ ...call, error: undefined }, wanted)));
    return stray && unexpected(stray, undefined);
  },
  prerequisite({ expected, calls, fits }) {
    for (const [index, call] of calls.entries()) {
      const answered = calls.slice(
        0,
        calls.findLastIndex((other, at) => at <= index && !other.parallel),
      );
      const needed = expected.slice(
        0,
        Math.max(
          0,
          expected.findIndex((wanted) => fits({ ...call, error: undefined }, wanted)),
        ),
      );
      const skipped = needed.find((wanted) => !answered.some((earlier) => !earlier.error && fits(earlier, wanted)));
      if (skipped) return tooEarly(call, skipped);
    }
    return undefined;
  },
};

const FEWEST_CALLS: Record<Mode, number> = { exact: 0, only: 0, in_order: 1, any_order: 1, prerequisite: 2 };

export function trajectory(written: WrittenEvaluator): Evaluate {
  const { mode = 'in_order', value, filled } = written;
  const items = value === undefined ? undefined : [value].flat();
  const expected = (items ?? []).map((item) =>
    typeof item === 'object' ? (item as ExpectedCall) : { name: String(item) },
  );
  if (
    !items ||
    expected.length < FEWEST_CALLS[mode] ||
    expected.some(({ name }) => typeof name !== 'string' || name === '')
  ) {
    throw settingError(
      written,
      `needs a "value": a list of ${FEWEST_CALLS[mode]} or more tools, each a name or { name, arguments }.`,
    );
  }
  // A call that the tool never received cannot stand for one that it did.
  const fits: Comparison['fits'] = (call, wanted) =>
    call !== undefined &&
    call.name === wanted?.name &&
    (!call.error || call.error === 'tool_error') &&
    (!wanted.arguments || hasArguments(call.arguments, wanted.arguments, filled));

  return (answer) => {
    const { steps = [] } = answer;
    const calls = steps.flatMap((step, index) => (step.kind === 'tool' ? { ...step, step: index + 1 } : []));
    const isUnrecorded = (call: PlacedCall): boolean =>
      call.arguments === undefined && expected.some((wanted) => wanted.name === call.name && wanted.arguments);
    const faultIf = (fit: Comparison['fits']): Fault => MODES[mode]({ expected, calls, fits: fit });
    // What is wrong whatever the unrecorded arguments were. A prerequisite may depend on them either way.
    const fault = faultIf((call, wanted) =>
      fits(call, call && isUnrecorded(call) && wanted ? { name: wanted.name } : wanted),
    );
    if (calls.some(isUnrecorded) && (!fault || mode === 'prerequisite')) return UNKNOWN_ARGUMENTS;
    if (!knowsTools(answer)) {
      // Calls that went unreported could supply what is missing, but could not take back one that was made.
      const hasStray = mode === 'only' ? fault : mode === 'exact' && calls.length > expected.length;
      const hasAll = !fault && (mode === 'in_order' || mode === 'any_order');
      if (!hasStray && !hasAll) return UNKNOWN_TOOLS;
    }
    return fault ? { score: 0, ...fault } : yesOrNo(true, 'The tool calls are as expected.');
  };
}

function describe(call: ExpectedCall | ToolStep | undefined): string {
  return `${call?.name}${call?.arguments === undefined ? '' : ` ${truncate(JSON.stringify(call.arguments), 200)}`}`;
}

function seen(calls: PlacedCall[]): string {
  return calls.length > 0 ? ` The calls were ${listSome(calls.map(describe), 6)}.` : ' No tool was called.';
}

function missing(expected: ExpectedCall[], at: number, context: string): Fault {
  return {
    reason: `Expected call ${at + 1} of ${expected.length} was not made.`,
    detail: `It is ${describe(expected[at])}.${context}`,
  };
}

function unexpected(call: PlacedCall, wanted: ExpectedCall | undefined): Fault {
  return {
    reason: `Step ${call.step} is not an expected call.`,
    detail: `It is ${describe(call)}${wanted ? `, in place of ${describe(wanted)}` : ''}.`,
  };
}

function tooEarly(call: PlacedCall, needed: ExpectedCall | undefined): Fault {
  return {
    reason: `Step ${call.step} calls a tool too early.`,
    detail: `It calls ${call.name} before ${describe(needed)}.`,
  };
}

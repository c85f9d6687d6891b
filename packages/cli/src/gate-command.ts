import type { ContentMode } from '@llm-gate/core/measure';
import { type Report, reportOfError } from '@llm-gate/core/report';
import type { GateOptions } from '@llm-gate/node/commands/gate-options';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { deliver, FORMATS, type OutputFlags, save } from './output.ts';
import { withProgress } from './progress.ts';

export interface GateFlags extends OutputFlags {
  policy?: string;
  baseline?: string;
  contentMode?: ContentMode;
  budget?: number;
}

export function withOutputFlags(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'what to print').choices(Object.keys(FORMATS)).default('text'))
    .option('--out <dir>', 'write report.json and report.md here')
    .option('--html', 'write report.html as well (to .llm-gate without --out)');
}

/** Adds the flags that every gating command shares. */
export function withGateFlags(command: Command): Command {
  const contentMode = new Option('--content-mode <mode>', 'whether outputs may contain prompts and responses');
  return withOutputFlags(
    command
      .option('--policy <file>', 'the limits and tolerances, in YAML or JSON')
      .option('--baseline <file>', 'an earlier report.json, or the same kind of input as the candidate')
      .addOption(budgetOption())
      .addOption(contentMode.choices(['full', 'metadata-only'])),
  );
}

export function budgetOption(): Option {
  const meaning = 'stop, with exit code 2, before calls to models and judges cost more';
  return new Option('--budget <usd>', meaning).argParser(parseDollars);
}

function parseDollars(text: string): number {
  if (!/^\$?(\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError('Give an amount in dollars, such as 2.50.');
  return Number(text.replace('$', ''));
}

export function withExample(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExample:\n${examples.map((example) => `  llm-gate ${example}`).join('\n')}`);
}

/** Runs a use case with the shared flags, and delivers its report. */
export async function runGate(flags: GateFlags, useCase: (options: GateOptions) => Promise<Report>): Promise<void> {
  const { policy, baseline, contentMode, budget: budgetUsd } = flags;
  const running = withProgress((onProgress) => useCase({ policy, baseline, contentMode, budgetUsd, onProgress }));
  const report = await running.catch(async (error: unknown) => {
    const measured = reportOfError(error);
    if (measured) await save(measured, flags);
    throw error;
  });
  await deliver(report, flags);
}

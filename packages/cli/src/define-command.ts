import { type Option, type OptionTable, type OptionValues, takesList } from '@llm-gate/node/commands/option';
import { Command, Option as Flag, InvalidArgumentError } from 'commander';

interface Definition<Table> {
  description: string;
  options: Table;
  /** For an option, those that cannot be given with it. */
  conflicts?: { [Name in keyof Table]?: string[] };
  examples: string[];
  run(values: OptionValues<Table>): Promise<void>;
}

/** Makes a command's flags and help from a table. `run` gets their values under the table's names. */
export function defineCommand<const Table extends OptionTable>(name: string, definition: Definition<Table>): Command {
  const { description, options, conflicts, examples, run } = definition;
  const command = new Command(name)
    .description(description)
    .addHelpText('after', `\nExample:\n${examples.map((example) => `  llm-gate ${name} ${example}`).join('\n')}`)
    .exitOverride();

  const positions: string[] = [];
  for (const [key, option] of Object.entries(options)) {
    const { flag, help, negation } = option;
    if (flag?.startsWith('<')) {
      command.argument(flag, help);
      positions.push(key);
    } else if (flag) {
      addFlag(command, key, flagOf(flag, option).conflicts(conflicts?.[key] ?? []));
      if (negation) addFlag(command, key, new Flag(flag.replace('--', '--no-'), negation));
    }
  }
  return command.action(() => {
    const given = Object.fromEntries(positions.map((key, index) => [key, command.processedArgs[index]]));
    return run({ ...given, ...command.opts<OptionValues<Table>>() });
  });
}

function flagOf(usage: string, option: Option): Flag {
  const { help, expected, choices, parse, isRequired = false } = option;
  const flag = new Flag(usage, help).makeOptionMandatory(isRequired).default(option.default).preset(option.preset);
  if (flag.isBoolean() || takesList(option) || !parse) return flag;
  if (choices) return flag.choices(choices);
  return flag.argParser((text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`Give ${expected}.`);
    return value;
  });
}

function addFlag(command: Command, key: string, flag: Flag): void {
  flag.attributeName = () => key;
  command.addOption(flag);
  if (!flag.required || flag.variadic) return;
  // Commander keeps the last value, so the first of two policies or routes would silently go unchecked.
  let given = 0;
  command.on(`option:${flag.name()}`, () => {
    given += 1;
    if (given > 1) command.error(`error: ${flag.long} is given twice. Keep one.`);
  });
}

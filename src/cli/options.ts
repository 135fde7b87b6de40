/** The flags that several subcommands share, and the parsers of their values. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Direction } from '../core/direction';
import { DIRECTIVES, readDirections } from '../format/directives';
import { LAYOUT_NAMES } from '../format/layouts/names';
import type { GoverningRules, ParseOptions } from '../format/parsed';
import { encodingNamed } from '../format/text/decode';

export interface OutputFlags {
  readonly output?: string;
  readonly json?: boolean;
}

/** The flags that `addRuleOptions` adds are the parser's options. */
export type RuleFlags = Omit<ParseOptions, keyof GoverningRules>;

export function addRuleOptions(command: Command): Command {
  return command
    .option('--directions <set>', DIRECTIVES.directions.takes, parseDirections)
    .option('--wrap <on|off|once>', 'whether words may cross the edges; once uses no cell twice', (value) =>
      parseWrap(command, value),
    )
    .addOption(
      new Option('--layout <name>', 'read the file in this layout, whatever it looks like').choices(
        LAYOUT_NAMES,
      ),
    );
}

export function outputOption(): Option {
  return new Option('-o, --output <file>', 'write the result to this file, whole or not at all');
}

export function wordsOption(): Option {
  return new Option('--words <file>', 'a file of words to find in every puzzle, after its own');
}

export function rulesOption(): Option {
  return new Option('--rules <file>', "a contest's rules; by default, the nearest wsp.json above each input");
}

export function encodingOption(): Option {
  return new Option(
    '--encoding <name>',
    'read files in this encoding, such as windows-1251 or shift_jis',
  ).argParser((label) => {
    const encoding = encodingNamed(label);
    if (!encoding)
      throw new InvalidArgumentError(
        'Expected an encoding, such as utf-8, windows-1251, iso-8859-2 or shift_jis.',
      );
    return encoding;
  });
}

export function jsonOption(): Option {
  return new Option('--json', 'write the result and the problems as JSON');
}

function parseDirections(value: string): readonly Direction[] {
  const directions = readDirections(value);
  if (!directions) throw new InvalidArgumentError(`Expected ${DIRECTIVES.directions.takes}.`);
  return directions;
}

/** `--wrap` sets two of the parser's options: `wrap` and `laps`. */
function parseWrap(command: Command, value: string): boolean {
  const { wrap, laps } = DIRECTIVES.wrap.read(value) ?? {};
  if (wrap === undefined) throw new InvalidArgumentError(`Expected ${DIRECTIVES.wrap.takes}.`);
  command.setOptionValue('laps', laps);
  return wrap;
}

/** Returns a parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    const bounds = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Expected a whole number, ${bounds}.`);
  };
}

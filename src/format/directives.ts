/** The directives, such as `@wrap on`, and how they and the flags choose a puzzle's rules. */
import type { Contest } from '../core/contest';
import { DIRECTIONS, isDirection, type Direction } from '../core/direction';
import {
  CONTEST_RULES,
  DIRECTION_SETS,
  inStandardOrder,
  rulesOfContest,
  sameDirections,
  type Rules,
} from '../core/rules';
import { listed, shortened } from '../core/wording';
import { isLayoutName, LAYOUT_NAMES, type LayoutName } from './layouts/names';
import { error, type Problem, type ProblemList } from './problems/problem';
import { replace } from './text/edit';
import type { Line } from './text/lines';
import { nearest } from './text/look-alikes';
import type { Span } from './text/span';

export interface Settings extends RuleChoices {
  readonly title?: string;
  readonly note?: string;
  readonly layout?: LayoutName;
}

export type DirectiveName = 'title' | 'note' | 'directions' | 'wrap' | 'layout' | 'words';

export interface Directive extends Span {
  readonly name: DirectiveName;
  readonly settings: Settings;
}

interface DirectiveKind {
  readonly purpose: string;
  /** Completes "@name takes ...". */
  readonly takes: string;
  /** The values that can be suggested. */
  readonly values: readonly string[];
  readonly read: (value: string) => Settings | undefined;
}

const WRAP_CHOICES = new Map<string, RuleChoices>([
  ['on', { wrap: true, laps: undefined }],
  ['off', { wrap: false, laps: undefined }],
  ['once', { wrap: true, laps: false }],
]);

export const DIRECTIVES: Readonly<Record<DirectiveName, DirectiveKind>> = {
  title: {
    purpose: 'Names the puzzle below.',
    takes: 'any text',
    values: [],
    read: (title) => (title ? { title } : {}),
  },
  note: {
    purpose: 'Text for the printed sheet, in place of the usual instructions.',
    takes: 'any text',
    values: [],
    read: (note) => (note ? { note } : {}),
  },
  directions: {
    purpose: 'Says which ways words may run.',
    takes: `straight, all, forward, or codes from ${DIRECTIONS.join(' ')}`,
    values: Object.keys(DIRECTION_SETS),
    read: (value) => {
      const directions = readDirections(value);
      return directions && { directions };
    },
  },
  wrap: {
    purpose:
      'Says whether words may leave one edge and come back on the other. With once, they use no cell twice.',
    takes: 'on, off or once',
    values: [...WRAP_CHOICES.keys()],
    read: (value) => WRAP_CHOICES.get(value.toLowerCase()),
  },
  layout: {
    purpose: 'Says how the whole file is written, so that it is not guessed.',
    takes: listed(LAYOUT_NAMES, 'or'),
    values: LAYOUT_NAMES,
    read: (value) => {
      const layout = value.toLowerCase();
      return isLayoutName(layout) ? { layout } : undefined;
    },
  },
  words: {
    purpose: 'In the plain layout, the grid is above this line and the words are below it.',
    takes: 'no value: the words go on the lines below it',
    values: [],
    read: (value) => (value === '' ? {} : undefined),
  },
};

/** Reads the name of a set, or codes separated by spaces or commas. */
export function readDirections(value: string): readonly Direction[] | undefined {
  const named = Object.entries(DIRECTION_SETS).find(([name]) => name === value.toLowerCase());
  if (named) return named[1];
  const codes = value.toUpperCase().match(/[^\s,]+/g);
  return codes?.every(isDirection) ? inStandardOrder(codes) : undefined;
}

/** Reads the lines that start with `@`. An invalid one is reported and has no effect. */
export function readDirectives(lines: readonly Line[], problems: ProblemList): Directive[] {
  return lines.flatMap((line) => {
    const result = readDirective(line);
    if ('name' in result) return [result];
    problems.add(result);
    return [];
  });
}

/** What the directives say together. A later one overrides an earlier one, but each `@note` adds a line. */
export function settingsOf(directives: readonly Directive[]): Settings {
  const merged = directives.reduce<Settings>((earlier, { settings }) => ({ ...earlier, ...settings }), {});
  if (merged.note === undefined) return merged;
  return { ...merged, note: directives.flatMap(({ settings }) => settings.note ?? []).join('\n') };
}

function isDirectiveName(name: string): name is DirectiveName {
  return Object.hasOwn(DIRECTIVES, name);
}

function readDirective({ start, end, text }: Line): Directive | Problem {
  const [head] = text.split(/\s/, 1);
  const name = head.slice(1).toLowerCase();
  const nameSpan = { start, end: start + head.length };
  if (!isDirectiveName(name)) {
    const known = Object.keys(DIRECTIVES).map((other) => `@${other}`);
    const message = `${shortened(head)} is not a directive. Expected ${listed(known, 'or')}.`;
    return withSuggestion(nameSpan, message, nearest(`@${name}`, known));
  }

  const kind = DIRECTIVES[name];
  const value = text.slice(head.length).trimStart();
  const settings = kind.read(value);
  if (settings) return { start, end, name, settings };
  if (value === '') return error('directive', nameSpan, `@${name} takes ${kind.takes}; found nothing.`);
  const message = `@${name} takes ${kind.takes}; found "${shortened(value)}".`;
  return withSuggestion(
    { start: end - value.length, end },
    message,
    nearest(value.toLowerCase(), kind.values),
  );
}

function withSuggestion(span: Span, message: string, suggestion: string | undefined): Problem {
  if (suggestion === undefined) return error('directive', span, message);
  return error('directive', span, `${message} Did you mean ${suggestion}?`, () => [
    { title: `Change to ${suggestion}`, edits: [replace(span, suggestion)] },
  ]);
}

/** Rules as directives or flags state them. What is left out comes from the layout. */
export interface RuleChoices {
  readonly directions?: readonly Direction[];
  readonly wrap?: boolean;
  /** `false` forbids using a cell twice. With `wrap: true`, that is `@wrap once`. */
  readonly laps?: false;
}

/** The value of `@wrap` that states these rules. */
export function nameWrap({ wrap, laps }: RuleChoices): 'on' | 'off' | 'once' {
  return !wrap ? 'off' : laps === false ? 'once' : 'on';
}

/** Later choices override earlier ones. Contest rules hold only while the contest's defaults do. */
export function resolveRules(defaults: Rules, ...choices: readonly RuleChoices[]): Rules {
  const directions = choices.findLast((choice) => choice.directions)?.directions ?? defaults.directions;
  const { wrap = defaults.wrap, laps } = choices.findLast((choice) => choice.wrap !== undefined) ?? defaults;
  if (wrap && laps === false) return { directions, wrap, laps };
  return wrap === defaults.wrap && sameDirections(directions, defaults.directions)
    ? defaults
    : { directions, wrap };
}

/**
 * The rules of a puzzle in the contest layout. The limits of a `wsp.json` hold whatever the choices are. Without one, other
 * directions or another wrap show that the file is for some other contest, whose limits we don't know.
 */
export function resolveContestRules(contest: Contest | undefined, ...choices: readonly RuleChoices[]): Rules {
  if (!contest) return resolveRules(CONTEST_RULES, ...choices);
  return { ...resolveRules(rulesOfContest(contest), ...choices), contest };
}

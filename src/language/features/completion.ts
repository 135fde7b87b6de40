import { DIRECTIONS, isDirection, STEPS } from '../../core/direction';
import { DIRECTION_SETS } from '../../core/rules';
import { DIRECTIVES } from '../../format/directives';

export interface Completion {
  readonly kind: 'directive' | 'value';
  readonly label: string;
  readonly description: string;
  /** With a space after it, if a value must follow. */
  readonly text: string;
  /** There are values to suggest next. */
  readonly leadsOn: boolean;
}

export interface Completions {
  /** How many characters before the cursor a completion replaces. */
  readonly typed: number;
  readonly items: readonly Completion[];
}

const MEANINGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(DIRECTION_SETS).map(([name, set]) => [name, set.join(' ')])),
  ...Object.fromEntries(Object.entries(STEPS).map(([code, { arrow, name }]) => [code, `${arrow} ${name}`])),
  on: 'words may cross the edges',
  once: 'words may cross the edges, but use no cell twice',
  off: 'words end at the edges',
  contest: 'counts and sizes, as a judge reads them',
  dash: 'rows joined by dashes, then the words',
  plain: 'a grid and a word list',
};

/** What may come next on a line that so far holds this text. */
export function completionsAfter(line: string): Completions {
  const name = /^\s*(@\w*)?$/.exec(line);
  if (name) return { typed: name.at(1)?.length ?? 0, items: directiveNames() };
  if (!/^\s*@/.test(line)) return { typed: 0, items: [] };
  const [directive, ...values] = line.trimStart().split(/[\s,]+/);
  const typed = values.pop()?.length ?? 0;
  const items = valuesAfter(directive.slice(1).toLowerCase(), values).map((label): Completion => ({
    kind: 'value',
    label,
    description: MEANINGS[label],
    text: label,
    leadsOn: false,
  }));
  return { typed, items };
}

function directiveNames(): Completion[] {
  return Object.entries(DIRECTIVES).map(([name, { purpose, values }]) => ({
    kind: 'directive',
    label: `@${name}`,
    description: purpose,
    text: name === 'words' ? `@${name}` : `@${name} `,
    leadsOn: values.length > 0,
  }));
}

function valuesAfter(name: string, given: readonly string[]): readonly string[] {
  const values = Object.entries(DIRECTIVES).find(([known]) => known === name)?.[1].values ?? [];
  const first = given.length === 0 ? values : [];
  const codes = given.map((value) => value.toUpperCase());
  if (name !== 'directions' || !codes.every(isDirection)) return first;
  return [...first, ...DIRECTIONS.filter((code) => !codes.includes(code))];
}

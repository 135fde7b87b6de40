/** What the writers of all layouts share. */
import type { Puzzle } from '../../core/puzzle';
import { nameDirections, sameDirections, type Rules } from '../../core/rules';
import { nameWrap, type RuleChoices } from '../directives';
import { gridTest } from '../grid/grid-test';
import { outlineList } from '../list/word-list';
import type { Clues } from '../parsed';
import { LINE_END, splitLines, type Line } from '../text/lines';

export interface PuzzleToWrite extends Puzzle {
  readonly title?: string;
  readonly note?: string;
  readonly clues?: Clues;
  /** The comment lines, without their `#`. */
  readonly comments?: readonly string[];
}

export function ruleDirectives({ directions, wrap, laps }: RuleChoices): string[] {
  return [
    ...(directions ? [`@directions ${nameDirections(directions)}`] : []),
    ...(wrap === undefined ? [] : [`@wrap ${nameWrap({ wrap, laps })}`]),
  ];
}

/** The rules that a layout doesn't have by default. */
export function rulesToState({ rules }: Puzzle, defaults: Rules): RuleChoices {
  return {
    directions: sameDirections(rules.directions, defaults.directions) ? undefined : rules.directions,
    ...(nameWrap(rules) !== nameWrap(defaults) && { wrap: rules.wrap, laps: rules.laps }),
  };
}

/** The comments, the title, the note and the rules that go above a puzzle. */
export function headLines({ title, note = '', comments = [] }: PuzzleToWrite, rules: RuleChoices): string[] {
  const oneLineTitle = title?.split(LINE_END).filter(Boolean).join(' ').trim();
  return [
    ...comments.flatMap((comment) => comment.split(LINE_END)).map((line) => `# ${line}`.trimEnd()),
    ...(oneLineTitle ? [`@title ${oneLineTitle}`] : []),
    ...note.split(LINE_END).flatMap((line) => (line.trim() ? [`@note ${line.trim()}`] : [])),
    ...ruleDirectives(rules),
  ];
}

/** A word with its white space as single spaces, since any wider gap would part it in two. */
export function asEntry(word: string): string {
  return word
    .trim()
    .replace(/\s{2,}|\t/g, ' ')
    .replace(LINE_END, ' ');
}

export function joinLines(lines: readonly string[]): string {
  return `${lines.join('\n')}\n`;
}

/** Strips the `#` from a comment. */
export function commentText({ text }: Line): string {
  return text.replace(/^# ?/, '');
}

/**
 * The lines of a list that reads back as these words. `arrange` gives the preferred form; where that
 * would read as something else, such as a lone phrase or a first word `Words`, each word gets a bullet.
 */
export function listLines(
  { words, clues }: Pick<PuzzleToWrite, 'words' | 'clues'>,
  arrange: (entries: string[]) => string[],
): string[] {
  if (words.length === 0) return [];
  if (clues?.some(Boolean))
    return words.map(
      (word, at) =>
        `- ${quoted(asEntry(word))}${clues[at] ? `: ${clues[at].replace(LINE_END, ' ').trim()}` : ''}`,
    );
  const entries = words.map(asEntry);
  const lines = arrange(entries.map(quoted));
  const text = lines.join('\n');
  const read = outlineList(text, splitLines(text)?.content ?? [], gridTest([])).entries;
  const readsBack = read.length === entries.length && read.every((entry, at) => entry.text === entries[at]);
  return readsBack ? lines : arrange(entries.map((entry) => `- ${quoted(entry)}`));
}

/** Without quotes, a comma would part a phrase in two. */
function quoted(entry: string): string {
  return entry.includes(',') ? `"${entry}"` : entry;
}

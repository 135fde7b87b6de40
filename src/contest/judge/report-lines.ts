/**
 * Reads the lines of a contest's output by the templates that word them, leniently enough to tell what each was meant to be.
 * It also compares outputs token by token, as a judge does.
 *
 * A template becomes a regular expression in which case and spacing don't matter. `{word} {row} {column} {direction}` then
 * reads `rome  3 0 e` as a claim about ROME, and the judge can say what is wrong with the claim, not just that the line
 * differs.
 */
import { DEFAULT_CONTEST, type OutputWording } from '../../core/contest';
import { DIRECTIONS, isDirection, type Direction } from '../../core/direction';
import type { Cell } from '../../core/grid';
import { wordKey } from '../../core/letters';
import { templateParts, type ReportForm } from '../../format/reports/report';
import type { Line } from '../../format/text/lines';
import type { Span } from '../../format/text/span';

/** What an answer says, before it is checked: the cell may be off the grid, and the direction any text. */
export interface Claim extends Cell {
  /** A code such as `R`, if the name is known. A wording may leave it out. */
  readonly direction?: string;
  readonly end?: Cell;
}

export interface OutputLine extends Line {
  /** The number in a heading. It is 0 if headings have none. */
  readonly heading?: number;
  /** The number of an answer's puzzle, in a report that has no headings. */
  readonly puzzle?: number;
  /** The `wordKey` of the word that an answer is for. */
  readonly key?: string;
  /** It is a word's answer, though the wording may not say which word's. */
  readonly isAnswer?: boolean;
  /** Where the line says that the word is. A line that says that the word is absent has no claim. */
  readonly claim?: Claim;
}

/** No answer is longer, so a longer line is not worth reading. */
export const LONGEST_LINE = 100_000;

/** Students shorten the default heading in many ways, and each is still that puzzle's heading. */
const LOOSE_DEFAULT_HEADING = /^(?:word\s*search\s*(?:puzzle\s*)?|puzzle\s*)(?:#\s*)?(?<puzzle>\d+)\s*:?$/i;
/** A `positions` report's heading is the grid, in small letters. */
const POSITIONS_LINES = {
  heading: /^(?:\.|(?!\p{Changes_When_Lowercased})[\p{L}\p{M}])+$/u,
  answers: [
    /^Found .+ at \(\d+,\d+\)-\(\d+,\d+\)(?: going [RDLU]{1,2}, wrapping)?$/,
    /^.+ does not exist\.$/,
  ],
};
/** To a judge, a no-break space is part of a token. */
const TOKEN = /[^ \t\n\v\f\r]+/g;

/** Tests for the lines that a right output in this form can have, for some input or other. */
export function rightLineTests({ wording }: ReportForm): { heading?: RegExp; answers: RegExp[] } {
  if (!wording) return POSITIONS_LINES;
  return {
    heading: wording.heading === null ? undefined : patternOf(wording.heading, wording, true),
    answers: [wording.found, wording.absent].map((template) => patternOf(template, wording, true)),
  };
}

export function lineReaderFor(wording: OutputWording): (line: Line) => OutputLine {
  const [found, absent] = [wording.found, wording.absent].map((template) =>
    patternOf(template, wording, false),
  );
  const isDefault = wording.heading === DEFAULT_CONTEST.output.heading;
  const heading =
    wording.heading === null
      ? undefined
      : isDefault
        ? LOOSE_DEFAULT_HEADING
        : patternOf(wording.heading, wording, false);
  // If the contest calls right `E`, then `R` is not a direction. It is put in quotes so that it can't be taken for the code.
  const codeOf = (name: string): string => {
    const codes = DIRECTIONS.filter(
      (code) => nameOf(wording, code).trim().toUpperCase() === name.toUpperCase(),
    );
    return codes.at(0) ?? (isDirection(name.toUpperCase()) ? `"${name}"` : name.toUpperCase());
  };
  const isShared = (name: string): boolean =>
    DIRECTIONS.filter((code) => nameOf(wording, code) === name).length > 1;
  const cellOf = (row?: string, column?: string): Cell | undefined =>
    row === undefined || column === undefined
      ? undefined
      : { row: Number(row) - wording.countFrom, column: Number(column) - wording.countFrom };
  const partsOf = (
    pattern: RegExp | undefined,
    text: string,
  ): Partial<Record<string, string>> | undefined => {
    const match = pattern?.exec(text);
    return match ? (match.groups ?? {}) : undefined;
  };

  return ({ start, end, text }) => {
    const line = { start, end, text };
    if (text.length > LONGEST_LINE) return line;
    const title = partsOf(heading, text);
    if (title) return { ...line, heading: Number(title.puzzle ?? 0) };
    const answer = partsOf(found, text) ?? partsOf(absent, text);
    if (!answer) return line;
    const { word, direction } = answer;
    const cell = cellOf(answer.row, answer.column);
    const claim = cell && {
      ...cell,
      direction: direction === undefined || isShared(direction) ? undefined : codeOf(direction),
      end: cellOf(answer.endRow, answer.endColumn),
    };
    return { ...line, isAnswer: true, key: word === undefined ? undefined : wordKey(word), claim };
  };
}

/**
 * Finds the first wrong token, if any, as the default checker of Kattis and DOMjudge does: whatever the case and the amount
 * of white space. The span is empty if the output ends early.
 */
export function firstWrongToken(output: string, right: string): Span | undefined {
  const wanted = tokensOf(right);
  for (const token of tokensOf(output)) {
    const next = wanted.next();
    if (next.done || next.value[0].toLowerCase() !== token[0].toLowerCase()) return spanOfToken(token);
  }
  return wanted.next().done ? undefined : { start: output.length, end: output.length };
}

/**
 * A judge that compares tokens lets a program put its line ends anywhere. If the output has the right number of tokens, this
 * moves its line ends to where the right output has them, and keeps every token at its offset.
 */
export function withRightLineEnds(output: string, right: string): string {
  const wanted = tokensOf(right);
  const parts: string[] = [];
  let end = 0;
  for (const { index, 0: token } of tokensOf(output)) {
    const next = wanted.next();
    if (next.done) return output;
    const gap = right[next.value.index - 1] === '\n' ? '\n' : ' ';
    parts.push(gap.padEnd(index - end).slice(0, index - end), token);
    end = index + token.length;
  }
  const lineCount = (text: string): number => text.match(/\S[^\r\n]*/g)?.length ?? 0;
  return wanted.next().done && lineCount(output) !== lineCount(right) ? parts.join('') : output;
}

/**
 * Compiles a template. A `strict` pattern matches only what a right output could hold. Otherwise any spacing, case, sign and
 * direction will do.
 */
function patternOf(template: string, wording: OutputWording, strict: boolean): RegExp {
  const names = DIRECTIONS.map((code) => escaped(nameOf(wording, code).trim())).sort(
    (a, b) => b.length - a.length,
  );
  const number = !strict ? '[+-]?\\d+(?!\\d)' : wording.countFrom === 0 ? '\\d+' : '[1-9]\\d*';
  const values: Partial<Record<string, string>> = {
    word: strict ? '\\S+' : '[^\\d\\s].*?',
    direction: [...names, ...(strict ? [] : ['[a-z]{1,2}'])].join('|'),
    puzzle: strict ? '[1-9]\\d*' : '\\d+',
  };
  const named = new Set<string>();
  const parts = templateParts(template.trim()).map((part, at) => {
    if (at % 2 === 0)
      return strict
        ? escaped(part)
        : ['', ...(part.match(/[\p{L}\d]+|\S/gu) ?? []).map(escaped), ''].join('\\s*');
    const group = named.has(part) ? '?:' : `?<${part}>`;
    named.add(part);
    return `(${group}${values[part] ?? number})`;
  });
  return new RegExp(`^${parts.join('')}$`, strict ? '' : 'is');
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

function nameOf({ directionNames }: OutputWording, direction: Direction): string {
  return directionNames[direction] ?? direction;
}

function tokensOf(text: string): IterableIterator<RegExpExecArray> {
  // A byte order mark comes from how the output was saved, not from the program.
  return text.replace(/^\ufeff/, ' ').matchAll(TOKEN);
}

function spanOfToken({ index, 0: token }: RegExpExecArray): Span {
  return { start: index, end: index + token.length };
}

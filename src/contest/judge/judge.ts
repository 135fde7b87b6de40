/**
 * Judges a program's output. It gives the verdict that a contest's judge would, and also explains each mistake: the output
 * is read into lines (`read-output.ts`), paired with the right lines (`align.ts`), and compared pair by pair
 * (`line-mistakes.ts`).
 */
import { DEFAULT_CONTEST } from '../../core/contest';
import { shortened } from '../../core/wording';
import type { ReportStyle } from '../../format/layouts/names';
import { reportFormOf, writeReport, type Solution } from '../../format/reports/report';
import { positionFinder, type Span } from '../../format/text/span';
import { align, type Slot } from './align';
import {
  encodingMistakes,
  extraLines,
  gapMistake,
  lineMistake,
  missingLine,
  missingPuzzle,
  nextLineStart,
  type CompareOptions,
} from './line-mistakes';
import type { Judgement, Mistake, UnnumberedMistake } from './mistake';
import { differOnlyInSpacing, readOutput, styleOf } from './read-output';
import { firstWrongToken, rightLineTests, withRightLineEnds } from './report-lines';

/** A program stuck in a loop can print any amount. Beyond this many extra lines, the rest is treated as one line. */
const SPARE_LINES = 200_000;
const ACCEPTED: Judgement = { verdict: 'accepted', mistakes: [] };

export interface JudgeOptions {
  /** Compare as a judge's default checker does. Otherwise only the very same text is accepted. */
  readonly tokens?: boolean;
  /** The style of report to expect, if the output itself doesn't show which it is. The default is `contest`. */
  readonly report?: ReportStyle;
}

/** Compares an output with the right answers, in the style of report that the output is an attempt at. */
export function judge(solutions: readonly Solution[], output: string, options: JudgeOptions = {}): Judgement {
  const rules = solutions.at(0)?.rules;
  // A contest's own wording could look like either report, and is the only one that its judge takes.
  const isReworded =
    JSON.stringify(rules?.contest?.output ?? DEFAULT_CONTEST.output) !==
    JSON.stringify(DEFAULT_CONTEST.output);
  const style = (isReworded ? undefined : styleOf(output)) ?? options.report ?? 'contest';
  const right = writeReport(solutions, style);
  if (output === right) return ACCEPTED;
  const comparison = { form: reportFormOf(style, rules), tokens: options.tokens };

  if (options.tokens) {
    const span = firstWrongToken(output, right);
    if (!span) return ACCEPTED;
    const found = compareLines(solutions, withRightLineEnds(output, right), comparison);
    const mistakes = numbered(output, found.length > 0 ? found : [wrongToken(span)]);
    return { verdict: 'wrong', mistakes, hasOnlyExtraText: hasOnlyExtraText(output, right, comparison) };
  }

  const isFormatOnly = differOnlyInSpacing(output, right);
  const found = [...encodingMistakes(output), ...compareLines(solutions, output, comparison)];
  const isExplained = found.length > 0 && found.every(({ kind }) => kind === 'format');
  const mistakes = isFormatOnly && !isExplained ? [misplacedLineEnd(output, right)] : found;
  if (isFormatOnly) return { verdict: 'format', mistakes: numbered(output, mistakes) };
  return {
    verdict: 'wrong',
    mistakes: numbered(output, mistakes),
    hasOnlyExtraText: hasOnlyExtraText(output, right, comparison),
  };
}

/** Compares an output with any right text. Nothing is known of its meaning, so only the first difference is named. */
export function judgeAgainstText(right: string, output: string, tokens: boolean): Judgement {
  const span = firstWrongToken(output, right);
  if (output === right || (tokens && !span)) return ACCEPTED;
  if (!span) return { verdict: 'format', mistakes: numbered(output, [misplacedLineEnd(output, right)]) };
  const [expected, found] = [firstWrongToken(right, output), span].map((token, side) => {
    const text = [right, output][side].slice(token?.start, token?.end);
    return text === '' ? 'the end of the output' : JSON.stringify(shortened(text));
  });
  const mistake = {
    puzzle: null,
    word: null,
    kind: 'other',
    message: `Expected ${expected}; found ${found}.`,
    span,
  } as const;
  return { verdict: 'wrong', mistakes: numbered(output, [mistake]) };
}

/**
 * Whether the output has all the right lines in order, and other text too. A prompt such as `Count: ` has no line end, so a
 * right line may follow it on the same line.
 */
function hasOnlyExtraText(output: string, right: string, { form }: CompareOptions): boolean {
  // One line too many of the report's own kinds is a wrong answer, not a debugging line.
  const { heading, answers } = rightLineTests(form);
  const reportLines = form.wording ? [heading, ...answers] : answers;
  const wanted = right.matchAll(/\S.*/g);
  const plain = (line: string): string =>
    line
      .trim()
      .replace(/[ \t]+/g, ' ')
      .toLowerCase();
  const nextWanted = (): string | undefined => {
    const { done, value } = wanted.next();
    return done ? undefined : plain(value[0]);
  };
  let [next, hasExtra] = [nextWanted(), false];
  for (const [text] of output.matchAll(/\S.*/g)) {
    const line = plain(text);
    const prompt = next !== undefined && line.endsWith(next) ? line.slice(0, -next.length) : undefined;
    const isRight = prompt !== undefined && /^$|[:?>] ?$/.test(prompt);
    if (!isRight && reportLines.some((pattern) => pattern?.test(text.trim()))) return false;
    hasExtra ||= prompt !== '';
    if (isRight) next = nextWanted();
  }
  return hasExtra && next === undefined;
}

/** Sorts the mistakes by their place in the output, and gives each its line number. */
function numbered(output: string, mistakes: UnnumberedMistake[]): Mistake[] {
  const positionOf = positionFinder(output);
  return mistakes
    .sort((a, b) => a.span.start - b.span.start)
    .map((mistake) => ({ ...mistake, line: positionOf(mistake.span.start).line + 1 }));
}

function compareLines(
  solutions: readonly Solution[],
  output: string,
  comparison: CompareOptions,
): UnnumberedMistake[] {
  const { form, tokens } = comparison;
  // Lines are trimmed when read, so spacing can't be checked if the wording itself starts or ends with a space.
  const { heading, found, absent } = form.wording ?? {};
  const checksGaps = !tokens && [heading, found, absent].every((line) => !line || line === line.trim());
  const limit = solutions.reduce((sum, { words, grid }) => sum + words.length + grid.rows, SPARE_LINES);
  const lines = readOutput(output, limit, form, solutions);
  const mistakes: (UnnumberedMistake | undefined)[] = [];
  let offset = output.startsWith('\ufeff') ? 1 : 0;
  let above: Slot | undefined;
  // Beside a lost or an extra line, there is no telling what the spacing should have been.
  let isInStep = checksGaps;
  let gapStarts = { line: offset, puzzle: offset };
  const passTo = (end: number): void => {
    offset = end;
    gapStarts = { line: nextLineStart(output, end), puzzle: nextLineStart(output, end, 2) };
  };

  for (const pairing of align(solutions, lines, form.heading !== undefined)) {
    if (pairing.kind === 'paired') {
      const { slot, line, moved } = pairing;
      if (isInStep) mistakes.push(gapMistake(output, { start: offset, end: line.start }, above, slot, form));
      mistakes.push(lineMistake(slot, line, comparison, moved));
      above = slot;
      passTo(line.end);
    } else if (pairing.kind === 'extra') {
      const extra = extraLines(pairing.solution, pairing.lines);
      mistakes.push(extra);
      passTo(extra.span.end);
    } else {
      const describe = pairing.kind === 'missing-line' ? missingLine : missingPuzzle;
      mistakes.push(
        describe(pairing.slot, gapStarts[pairing.slot.wordIndex === undefined ? 'puzzle' : 'line'], form),
      );
    }
    isInStep = checksGaps && pairing.kind === 'paired';
  }
  if (isInStep)
    mistakes.push(gapMistake(output, { start: offset, end: output.length }, above, undefined, form));
  return mistakes.filter((mistake) => mistake !== undefined);
}

/** The mistake to report when every line looks right but a token still differs, because of an invisible character. */
function wrongToken(span: Span): UnnumberedMistake {
  const message =
    'A judge reads something else here. Look for an invisible character, such as a no-break space.';
  return { puzzle: null, word: null, kind: 'other', message, span };
}

/** The mistake to report when only spacing is wrong, but lines are joined or split so that they can't be compared one by one. */
function misplacedLineEnd(output: string, right: string): UnnumberedMistake {
  let start = 0;
  while (start < output.length && output[start] === right[start]) start++;
  const message = 'Every answer is right, but from here on the spacing and the line ends are not.';
  return { puzzle: null, word: null, kind: 'format', message, span: { start, end: start } };
}

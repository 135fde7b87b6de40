/** Describes each kind of mistake in an output: a wrong, missing or extra line, and wrong spacing between lines. */
import { wordKey } from '../../core/letters';
import { counted, shortened } from '../../core/wording';
import type { ReportForm, Solution } from '../../format/reports/report';
import { spanOf, type Span } from '../../format/text/span';
import type { Slot } from './align';
import type { UnnumberedMistake } from './mistake';
import { differOnlyInSpacing } from './read-output';
import { firstWrongToken, type OutputLine } from './report-lines';
import { diagnoseClaim } from './wrong-answer';

export interface CompareOptions {
  readonly form: ReportForm;
  readonly tokens?: boolean;
}

type MistakeSubject = Pick<UnnumberedMistake, 'puzzle' | 'word' | 'wordIndex' | 'expected'>;

/** Quoted lines are cut at this length, which has room for the answer to the default contest's longest word. */
const QUOTED_LENGTH = 120;

/** Compares a line with the right one that it was paired with. `moved` means that it is out of order. */
export function lineMistake(
  slot: Slot,
  line: OutputLine,
  { form, tokens }: CompareOptions,
  moved = false,
): UnnumberedMistake | undefined {
  const right = rightLine(slot, form);
  const isRight = line.text === right || (tokens && !firstWrongToken(line.text, right));
  if (isRight && !moved) return undefined;
  const about = { ...subjectOf(slot), span: spanOf(line) };
  const difference = `Expected ${quoted(right)}; found ${quoted(line.text)}.`;

  if (!isRight && !differOnlyInSpacing(line.text, right)) {
    const { solution, wordIndex } = slot;
    const isForThisWord = wordIndex !== undefined && line.key === wordKey(solution.words[wordIndex]);
    const explanation =
      isForThisWord && line.claim ? diagnoseClaim(solution, wordIndex, line.claim, form) : undefined;
    if (!explanation) return { ...about, kind: 'other', message: difference };
    // Messages count from 1, so a report that counts from 0 is quoted too.
    const message = form.countFrom === 1 ? explanation.message : `${difference} ${explanation.message}`;
    return { ...about, ...explanation, message };
  }
  if (!moved) return { ...about, kind: 'format', message: `Only the spacing differs. ${difference}` };
  const subject = about.word === null ? 'This puzzle' : `The answer for ${shortened(about.word)}`;
  return { ...about, kind: 'other', message: `${subject} is out of order. Keep the order of the input.` };
}

export function missingLine(slot: Slot, offset: number, form: ReportForm): UnnumberedMistake {
  const subject = subjectOf(slot);
  const lost = subject.word === null ? 'The heading' : `The answer for ${shortened(subject.word)}`;
  const message = `${lost} is missing. Expected ${quoted(rightLine(slot, form))}.`;
  return { ...subject, kind: 'missing', message, span: { start: offset, end: offset } };
}

export function missingPuzzle(slot: Slot, offset: number, form: ReportForm): UnnumberedMistake {
  const { number, words } = slot.solution;
  const message = `Puzzle ${number} is missing. Expected ${form.heading ? 'its heading and ' : ''}${counted(words.length, 'answer')}.`;
  return { ...missingLine(slot, offset, form), message, isWholePuzzle: true };
}

export function extraLines(solution: Solution | undefined, lines: readonly OutputLine[]): UnnumberedMistake {
  const [first] = lines;
  const rest = lines.length > 1 ? ` and ${counted(lines.length - 1, 'more line')}` : '';
  return {
    puzzle: solution?.number ?? null,
    word: first.key ?? null,
    kind: 'extra',
    message: `Expected nothing here; found ${quoted(first.text)}${rest}.`,
    span: { start: first.start, end: lines[lines.length - 1].end },
  };
}

/** A byte order mark and CRLF come from how the output was saved, so each is one mistake. */
export function encodingMistakes(output: string): UnnumberedMistake[] {
  const errors = [
    { at: output.startsWith('\ufeff') ? 0 : -1, message: 'The output starts with a byte order mark (BOM).' },
    { at: output.indexOf('\r'), message: 'Expected LF line ends; found a carriage return (CR).' },
  ];
  return errors
    .filter(({ at }) => at >= 0)
    .map(({ at, message }) => formatMistake(undefined, { start: at, end: at + 1 }, message));
}

/** Checks the white space between two lines. The top of the output has no slot above, and its end none below. */
export function gapMistake(
  output: string,
  span: Span,
  above: Slot | undefined,
  below: Slot | undefined,
  { blankLine }: ReportForm,
): UnnumberedMistake | undefined {
  const afterPuzzle = blankLine === 'after' || (blankLine === 'between' && below) ? 2 : 1;
  const wanted = !above ? 0 : below?.solution === above.solution ? 1 : afterPuzzle;
  const gap = output.slice(span.start, span.end).replace(/\r\n?/g, '\n');
  if (gap === '\n'.repeat(wanted)) return undefined;

  const [first, last] = [gap.indexOf('\n'), gap.lastIndexOf('\n')];
  if (above && first !== 0 && gap !== '') {
    const end = first < 0 ? span.end : span.start + first;
    return formatMistake(above, { ...span, end }, 'Expected the line to end here; found trailing space.');
  }
  if (below && last < gap.length - 1) {
    const start = span.end - (gap.length - 1 - last);
    return formatMistake(below, { ...span, start }, 'Expected the line to start here; found leading space.');
  }
  const blankLines = gap.length - gap.replaceAll('\n', '').length - Number(above !== undefined);
  const start = above ? nextLineStart(output, span.start) : span.start;
  const nearby = above ?? below;
  const message = describeBlankLines(wanted === 2, blankLines, blankLine);
  return formatMistake(nearby && { solution: nearby.solution }, { ...span, start }, message);
}

function describeBlankLines(endsPuzzle: boolean, found: number, blankLine: ReportForm['blankLine']): string {
  if (found < 0 && !endsPuzzle) return 'Expected a line end after the last line; found none.';
  if (!endsPuzzle) return `Expected no blank line here; found ${counted(found, 'blank line')}.`;
  const instead = found < 1 ? 'none' : found === 1 ? 'white space on it' : counted(found, 'blank line');
  const where = blankLine === 'after' ? 'after every puzzle, the last too' : 'between puzzles';
  return `Expected one blank line ${where}; found ${instead}.`;
}

/** The offset just past the next `count` line ends. It stops early at anything but white space. */
export function nextLineStart(output: string, offset: number, count = 1): number {
  const lineEnd = /[^\S\r\n]*(?:\r\n?|\n)/y;
  let start = (lineEnd.lastIndex = offset);
  for (let passed = 0; passed < count && lineEnd.test(output); passed++) start = lineEnd.lastIndex;
  return start;
}

function subjectOf({ solution, wordIndex }: Slot): MistakeSubject {
  const { number: puzzle, words, matches } = solution;
  if (wordIndex === undefined) return { puzzle, word: null };
  return { puzzle, word: words[wordIndex], wordIndex, expected: matches[wordIndex].placements.at(0) };
}

function rightLine(slot: Slot, { heading, answer }: ReportForm): string {
  const { word, expected } = subjectOf(slot);
  return (
    word === null ? (heading?.(slot.solution) ?? '') : answer(slot.solution.grid, word, expected)
  ).trim();
}

/** Control characters are escaped, so that an output can't drive the terminal that shows its mistakes. */
function quoted(text: string): string {
  return JSON.stringify(shortened(text, QUOTED_LENGTH));
}

function formatMistake(slot: Slot | undefined, span: Span, message: string): UnnumberedMistake {
  return { puzzle: null, word: null, ...(slot && subjectOf(slot)), kind: 'format', message, span };
}

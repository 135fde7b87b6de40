import { wordKey } from '../../core/letters';
import { counted, shortened } from '../../core/wording';
import type { ReportForm, Solution } from '../../format/reports/report';
import { spanOf } from '../../format/text/span';
import type { Slot } from './align';
import type { UnnumberedMistake } from './mistake';
import type { OutputLine } from './report-lines';
import { differOnlyInSpacing } from './read-output';
import { firstWrongToken } from './tokens';
import { diagnoseClaim } from './wrong-answer';

export interface CompareOptions {
  readonly form: ReportForm;
  readonly tokens?: boolean;
}

type MistakeSubject = Pick<UnnumberedMistake, 'puzzle' | 'word' | 'wordIndex' | 'expected'>;

/** Room for the answer of the longest contest word. */
const QUOTED_LENGTH = 120;

export function subjectOf({ solution, wordIndex }: Slot): MistakeSubject {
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

/** What is wrong with a line that stands where it should, or that `moved`. */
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
    const diagnostic =
      isForThisWord && line.claim ? diagnoseClaim(solution, wordIndex, line.claim, form) : undefined;
    if (!diagnostic) return { ...about, kind: 'other', message: difference };
    // Messages count from 1, so a report that counts from 0 is quoted too.
    const message = form.countFrom === 1 ? diagnostic.message : `${difference} ${diagnostic.message}`;
    return { ...about, ...diagnostic, message };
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

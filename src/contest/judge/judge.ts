import { positionFinder } from '../../format/text/positions';
import { writeReport, type Solution } from '../../format/reports/report';
import { align, type Slot } from './align';
import { extraLines, lineMistake, missingLine, missingPuzzle } from './line-mistakes';
import type { Judgement, UnnumberedMistake } from './mistake';
import { differOnlyInSpacing, readOutput } from './output-lines';
import { encodingMistakes, gapMistake, nextLineStart } from './spacing';

/** A program stuck in a loop can print any amount. This many lines too many are read one by one. */
const SPARE_LINES = 200_000;

/** Compares any text with the contest report of the solutions. Only the very same text is accepted. */
export function judge(solutions: readonly Solution[], output: string): Judgement {
  const right = writeReport(solutions, 'contest');
  if (output === right) return { verdict: 'accepted', mistakes: [] };

  const isFormatOnly = differOnlyInSpacing(output, right);
  const found = [...encodingMistakes(output), ...compareLines(solutions, output)];
  const isExplained = found.length > 0 && found.every(({ kind }) => kind === 'format');
  const positionOf = positionFinder(output);
  const mistakes = (isFormatOnly && !isExplained ? [misplacedLineEnd(output, right)] : found)
    .sort((a, b) => a.span.start - b.span.start)
    .map((mistake) => ({ ...mistake, line: positionOf(mistake.span.start).line + 1 }));
  return { verdict: isFormatOnly ? 'format' : 'wrong', mistakes };
}

function compareLines(solutions: readonly Solution[], output: string): UnnumberedMistake[] {
  const limit = solutions.reduce((sum, { words }) => sum + words.length + 1, SPARE_LINES);
  const mistakes: (UnnumberedMistake | undefined)[] = [];
  let offset = output.startsWith('\ufeff') ? 1 : 0;
  let above: Slot | undefined;
  // Beside a lost or an extra line, there is no telling what the spacing should have been.
  let isInStep = true;
  let gapStarts = { line: offset, puzzle: offset };
  const passTo = (end: number): void => {
    offset = end;
    gapStarts = { line: nextLineStart(output, end), puzzle: nextLineStart(output, end, 2) };
  };

  for (const pairing of align(solutions, readOutput(output, limit))) {
    if (pairing.kind === 'paired') {
      const { slot, line, moved } = pairing;
      if (isInStep) mistakes.push(gapMistake(output, { start: offset, end: line.start }, above, slot));
      mistakes.push(lineMistake(slot, line, moved));
      above = slot;
      passTo(line.end);
    } else if (pairing.kind === 'extra') {
      const extra = extraLines(pairing.solution, pairing.lines);
      mistakes.push(extra);
      passTo(extra.span.end);
    } else {
      const describe = pairing.kind === 'missing-line' ? missingLine : missingPuzzle;
      mistakes.push(
        describe(pairing.slot, gapStarts[pairing.slot.wordIndex === undefined ? 'puzzle' : 'line']),
      );
    }
    isInStep = pairing.kind === 'paired';
  }
  if (isInStep) mistakes.push(gapMistake(output, { start: offset, end: output.length }, above, undefined));
  return mistakes.filter((mistake) => mistake !== undefined);
}

/** Lines that are run together or broken apart can't be read one by one, though nothing else is wrong. */
function misplacedLineEnd(output: string, right: string): UnnumberedMistake {
  let start = 0;
  while (start < output.length && output[start] === right[start]) start++;
  const message = 'Every answer is right, but from here on the spacing and the line ends are not.';
  return { puzzle: null, word: null, kind: 'format', message, span: { start, end: start } };
}

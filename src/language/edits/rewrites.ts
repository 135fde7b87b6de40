/** The edits that change a whole file: Fix All, Format, Convert, and appending generated test data. */
import { convert } from '../../format/edits/convert';
import { formatDocument } from '../../format/edits/format-document';
import type { LayoutName } from '../../format/layouts/names';
import { LAYOUTS } from '../../format/layouts/registry';
import { applyEdits, composeEdits, insert, replace } from '../../format/text/edit';
import { allTextProblems } from '../analyse';
import type { Analysis, AnalysisOptions } from '../analysis';
import { fixAll } from '../fixes/fix-all';
import { textChangeOf, type TextChange } from './text-change';

export function fixAllChange({ text }: Analysis, options: AnalysisOptions): TextChange {
  return textChangeOf(text, fixAll(text, options));
}

/** The formatter leaves broken puzzles alone. Strict mode reports their spacing too, so then its fixes are added. */
export function formatChange(analysis: Analysis, options: AnalysisOptions): TextChange {
  const { text } = analysis;
  const edits = formatDocument(text, analysis);
  if (!options.strict) return textChangeOf(text, edits);
  const formatted = applyEdits(text, edits);
  const rest = allTextProblems(formatted, options)
    .filter(({ code }) => code === 'not-strict')
    .flatMap(({ fixes }) => fixes?.().find(({ safe }) => safe)?.edits ?? []);
  return textChangeOf(text, composeEdits(edits, formatted, rest));
}

type ConversionChange =
  { readonly change: TextChange; readonly notes: readonly string[] } | { readonly refusal: string };

/** The contest layout gets a judge's line ends, and the others keep the file's. */
export function conversionChange(analysis: Analysis, name: LayoutName): ConversionChange {
  const target = LAYOUTS[name];
  const { text } = analysis;
  const result = convert(text, analysis, target, analysis.options?.contest);
  if ('refusal' in result) return result;
  const { edits, switchesToLf } = textChangeOf(text, [replace({ start: 0, end: text.length }, result.text)]);
  return { change: { edits, switchesToLf: switchesToLf && target.isJudgeInput }, notes: result.notes };
}

/** Adds the puzzles of a contest text to the end of a contest file or an empty one, and raises its count by as many. */
export function appendContestPuzzles(
  { text, puzzles, puzzleCount }: Analysis,
  more: string,
): TextChange | undefined {
  if (text.trim() === '') return textChangeOf(text, [replace({ start: 0, end: text.length }, more)]);
  if (!puzzleCount) return undefined;
  const countEnd = more.indexOf('\n');
  const total = puzzles.length + Number(more.slice(0, countEnd));
  const added = more.slice(text.endsWith('\n') ? countEnd + 1 : countEnd);
  return textChangeOf(text, [replace(puzzleCount, String(total)), insert(text.length, added)]);
}

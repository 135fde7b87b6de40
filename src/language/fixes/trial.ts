/** A trial applies an edit to a copy of one puzzle, reads and checks that again, and says which problems changed. */
import type { Grid } from '../../core/grid';
import { linesOfPuzzle, rereadPuzzle } from '../../format/edits/checked-edit';
import type { ParsedPuzzle } from '../../format/parsed';
import { PROBLEM_KINDS } from '../../format/problems/problem';
import type { Edit } from '../../format/text/edit';
import { shifted } from '../../format/text/span';
import type { AnalysedPuzzle } from '../analysis';
import type { CheckContext } from '../checks/check';
import { runChecks, solveAll } from '../solve-and-check';
import type { Symptom } from './candidate';

export interface TrialOutcome {
  /** The puzzle's text after the edit. Two edits that give the same text count as one. */
  readonly text: string;
  readonly rows: number;
  readonly grid?: Grid;
  readonly cured: readonly Symptom[];
  /** The problems that are new. Their spans refer to the text before the edit. */
  readonly caused: readonly Symptom[];
}

export interface Trial {
  readonly symptoms: readonly Symptom[];
  /** Gives `undefined` for an edit that reaches outside the puzzle. */
  readonly outcomeOf: (edits: readonly Edit[]) => TrialOutcome | undefined;
}

interface CheckedPuzzle {
  readonly text: string;
  readonly puzzles: readonly AnalysedPuzzle[];
  /** They are keyed by their code and the text that they mark, since an edit elsewhere changes neither. */
  readonly symptoms: ReadonlyMap<string, readonly Symptom[]>;
}

/** Gives `undefined` if the puzzle, on its own, is not read as it is in its file. */
export function trialOf(context: CheckContext, puzzle: ParsedPuzzle): Trial | undefined {
  const before = checkAfter(context, puzzle, []);
  const [alone] = before.puzzles;
  const isSame =
    before.puzzles.length === 1 &&
    alone.source.rows.length === puzzle.source.rows.length &&
    alone.words.length === puzzle.words.length;
  if (!isSame) return undefined;

  const lines = linesOfPuzzle(context.text, puzzle);
  const outcomeOf = (edits: readonly Edit[]): TrialOutcome | undefined => {
    if (edits.some(({ start, end }) => start < lines.start || end > lines.end)) return undefined;
    const after = checkAfter(context, puzzle, edits);
    const unedited = (symptom: Symptom): Symptom => {
      const growth = symptom.span.start > edits[0].start ? after.text.length - before.text.length : 0;
      return { ...symptom, span: shifted(symptom.span, -growth) };
    };
    const puzzleAfter = after.puzzles.at(0);
    return {
      text: after.text,
      rows: puzzleAfter?.source.rows.length ?? 0,
      grid: puzzleAfter?.grid,
      cured: symptomsOnlyIn(before, after, edits[0].start),
      caused: symptomsOnlyIn(after, before, edits[0].start).map(unedited),
    };
  };
  return { symptoms: [...before.symptoms.values()].flat(), outcomeOf };
}

/** The symptoms that one version has and the other lacks. Of several with one key, it picks the nearest to the edit. */
function symptomsOnlyIn(one: CheckedPuzzle, other: CheckedPuzzle, editedAt: number): Symptom[] {
  const distance = ({ span }: Symptom): number => Math.abs(span.start - editedAt);
  return [...one.symptoms].flatMap(([key, alike]) => {
    const surplus = alike.length - (other.symptoms.get(key)?.length ?? 0);
    return surplus > 0 ? alike.toSorted((a, b) => distance(a) - distance(b)).slice(0, surplus) : [];
  });
}

function checkAfter(context: CheckContext, puzzle: ParsedPuzzle, edits: readonly Edit[]): CheckedPuzzle {
  const layout = context.file.layout.name;
  const options = { ...context.options, layout, allProblems: true, blockedWords: undefined };
  const { text, file, shift } = rereadPuzzle(context.text, context.file, puzzle, edits, options);
  const symptoms = new Map<string, Symptom[]>();
  const add = ({ code, severity, span: { start, end } }: Symptom): void => {
    // `lower-case` spans whatever is in the wrong case, so any edit there would seem to cause it anew.
    if (PROBLEM_KINDS[code].category === 'style') return;
    const key = `${code} ${text.slice(start, end)}`;
    const alike = symptoms.get(key) ?? [];
    symptoms.set(key, alike);
    alike.push({ code, severity, span: { start: start - shift, end: end - shift } });
  };
  file.problems.forEach(add);
  const puzzles = solveAll(file.puzzles);
  runChecks({ text, file, options, problems: { add, addDeferred: add } }, puzzles);
  return { text, puzzles, symptoms };
}

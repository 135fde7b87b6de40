/** Tries an edit out: reads and checks the one puzzle again, and says what has changed. */
import type { Grid } from '../../core/grid';
import type { Rules } from '../../core/rules';
import { parse } from '../../format/parse';
import type { ParsedPuzzle } from '../../format/parsed';
import type { ProblemCode, UnexplainedProblem } from '../../format/problems/problem';
import { applyEdits, lineAround, lineEndOf, type Edit } from '../../format/text/edit';
import type { AnalysedPuzzle } from '../analysis';
import type { CheckContext } from '../checks/check';
import { runChecks, solveAll } from '../solve-and-check';

/** A problem as a check sees it, before its cause is known. */
export type Symptom = UnexplainedProblem;

export interface Outcome {
  /** The puzzle's text after the edit. Two edits that give the same are one. */
  readonly text: string;
  readonly rows: number;
  readonly grid?: Grid;
  readonly cured: readonly Symptom[];
  /** The problems that are new, where their text stands before the edit. */
  readonly caused: readonly Symptom[];
}

export interface Trial {
  /** What the puzzle is judged by. */
  readonly rules: Rules;
  readonly symptoms: readonly Symptom[];
  /** Gives `undefined` for an edit that reaches outside the puzzle. */
  readonly outcomeOf: (edits: readonly Edit[]) => Outcome | undefined;
}

interface Reading {
  readonly puzzles: readonly AnalysedPuzzle[];
  /** By their code and the text that they mark, which an edit elsewhere leaves as they are. */
  readonly symptoms: ReadonlyMap<string, readonly Symptom[]>;
}

/** Gives `undefined` if the puzzle, on its own, is not read as it is in its file. */
export function trialOf(context: CheckContext, puzzle: ParsedPuzzle): Trial | undefined {
  const { text, file } = context;
  const { span, rows } = puzzle.source;
  const from = lineAround(text, span.start).start;
  const to = lineAround(text, span.end).end + lineEndOf(text).length;
  const above = (file.sharedDirectives ?? []).map(({ start, end }) => `${text.slice(start, end)}\n`);
  const header = above.join('') + (file.layout.isJudgeInput ? '1\n' : '');
  const excerpt = header + text.slice(from, to);
  const shift = header.length - from;

  const before = read(context, excerpt, shift);
  const [alone] = before.puzzles;
  const isSame =
    before.puzzles.length === 1 &&
    alone.source.rows.length === rows.length &&
    alone.words.length === puzzle.words.length;
  if (!isSame) return undefined;

  const outcomeOf = (edits: readonly Edit[]): Outcome | undefined => {
    if (edits.some(({ start, end }) => start < from || end > to)) return undefined;
    const edited = applyEdits(
      excerpt,
      edits.map((edit) => ({ ...edit, start: edit.start + shift, end: edit.end + shift })),
    );
    const after = read(context, edited, shift);
    const unedited = (symptom: Symptom): Symptom => {
      const { start, end } = symptom.span;
      const growth = start > edits[0].start ? edited.length - excerpt.length : 0;
      return { ...symptom, span: { start: start - growth, end: end - growth } };
    };
    const puzzleAfter = after.puzzles.at(0);
    return {
      text: edited,
      rows: puzzleAfter?.source.rows.length ?? 0,
      grid: puzzleAfter?.grid,
      cured: surplusOf(before, after, edits[0].start),
      caused: surplusOf(after, before, edits[0].start).map(unedited),
    };
  };
  return { rules: alone.rules, symptoms: [...before.symptoms.values()].flat(), outcomeOf };
}

/** The symptoms that one reading has and the other lacks. Of several that are alike, those nearest the edit. */
function surplusOf(one: Reading, other: Reading, editedAt: number): Symptom[] {
  const distance = ({ span }: Symptom): number => Math.abs(span.start - editedAt);
  return [...one.symptoms].flatMap(([key, alike]) => {
    const surplus = alike.length - (other.symptoms.get(key)?.length ?? 0);
    return surplus > 0 ? alike.toSorted((a, b) => distance(a) - distance(b)).slice(0, surplus) : [];
  });
}

/** It spans whatever is in small letters, so an edit seems to make it anew. */
const IGNORED: readonly ProblemCode[] = ['lower-case', 'not-strict'];

function read(context: CheckContext, text: string, shift: number): Reading {
  const { directions, wrap, laps, strict } = context.options;
  const options = { directions, wrap, laps, strict, layout: context.file.layout.name, allProblems: true };
  const file = parse(text, options);
  const symptoms = new Map<string, Symptom[]>();
  const add = ({ code, severity, span: { start, end } }: Symptom): void => {
    if (IGNORED.includes(code)) return;
    const key = `${code} ${text.slice(start, end)}`;
    const alike = symptoms.get(key) ?? [];
    symptoms.set(key, alike);
    alike.push({ code, severity, span: { start: start - shift, end: end - shift } });
  };
  file.problems.forEach(add);
  const puzzles = solveAll(file.puzzles);
  runChecks({ text, file, options, problems: { add, addDeferred: add } }, puzzles);
  return { puzzles, symptoms };
}

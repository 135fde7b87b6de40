/**
 * The editor knows what was just typed. From one version of a file to the next, this remembers how each edited puzzle
 * read when it last had no problems: its baseline. If it has problems now, and differs from its baseline by one typo,
 * undoing that typo is their first fix. No search is needed, and a lost letter or row comes back as it was.
 *
 * Only texts are compared, so it does not matter which keys were pressed, or that some versions were never analysed.
 */
import { counted, shortened } from '../../core/wording';
import { PROBLEM_KINDS, type Problem, type ProblemCode } from '../../format/problems/problem';
import { changedSpan, lineAround, type Edit } from '../../format/text/edit';
import { describeCharacter } from '../../format/text/look-alikes';
import { shifted, touches, type Span } from '../../format/text/span';
import { puzzleIndexAt, type Analysis, type Baseline } from '../analysis';
import type { CheckContext } from '../checks/check';
import { RARITY, type Candidate } from './candidate';

/** The problems that an edit has caused. Without `undo`, it added or removed whole words, which is no typo. */
export interface RecentEdit {
  readonly problems: readonly Problem[];
  readonly undo?: Candidate;
}

const MOST_BASELINES = 20;
/** A swap changes two characters. Anything longer was probably typed on purpose. */
const LONGEST_TYPO = 2;

/** Moves the previous version's baselines to where they are in `text`, and adds one for the puzzle just edited. */
export function baselinesAfterEdit(previous: Analysis, text: string): readonly Baseline[] {
  const { puzzles, problems, baselines = [] } = previous;
  if (text === previous.text) return baselines;
  if (puzzles.length === 0 || previous.moreProblems > 0) return [];
  const changed = changedSpan(previous.text, text);
  const growth = text.length - previous.text.length;
  const isClean = (span: Span): boolean => problemsIn(previous.text, span, problems).length === 0;
  const holdsChange = ({ span }: Baseline): boolean => span.start <= changed.start && changed.end <= span.end;

  const kept = baselines.filter(({ span }) => !isClean(span));
  const [first, last] = [changed.start, changed.end].map((offset) => puzzleIndexAt(previous, offset));
  const span = {
    start: first === 0 ? 0 : puzzles[first].source.span.start,
    end: puzzles.at(last + 1)?.source.span.start ?? previous.text.length,
  };
  const words = puzzles.slice(first, last + 1).flatMap((puzzle) => puzzle.words);
  // In V8 a slice keeps its whole string alive. Without this copy, every version of a large file would be kept.
  const copy = JSON.parse(
    JSON.stringify({ text: previous.text.slice(span.start, span.end), words }),
  ) as Baseline;
  const earlierText = baselines.find(holdsChange)?.text;
  const edited = isClean(span) ? { ...copy, span, earlierText } : kept.findLast(holdsChange);
  const others = kept.flatMap((other) => {
    if (other === edited) return [];
    if (other.span.end <= changed.start) return other;
    return changed.end <= other.span.start ? { ...other, span: shifted(other.span, growth) } : [];
  });
  const grown = edited ? [{ ...edited, span: { ...edited.span, end: edited.span.end + growth } }] : [];
  return [...others, ...grown].slice(-MOST_BASELINES);
}

/** Compares each puzzle that has problems with its baseline, and returns the edits that explain them. */
export function recentEdits(
  context: CheckContext,
  baselines: readonly Baseline[],
  all: readonly Problem[],
): RecentEdit[] {
  return baselines.flatMap((baseline): RecentEdit | [] => {
    const problems = problemsIn(context.text, baseline.span, all);
    const edit = problems.length > 0 ? editBackTo(context.text, baseline) : undefined;
    if (!edit) return [];
    const changed = context.text.slice(edit.start, edit.end) + edit.text;
    const has = (code: ProblemCode): boolean => problems.some((problem) => problem.code === code);
    const hasWholeWord = /\p{L}{3}/u.test(changed) && !/\d/.test(changed);
    if (has('word-count') && hasWholeWord && isListEdit(context, baseline)) return { problems };
    // Whole puzzles are added and removed on purpose, and so is a rule changed.
    if (has('puzzle-count') && changed.trim().split('\n').length > 4) return [];
    const isInDirective =
      context.text[lineAround(context.text, edit.start).start] === '@' && !changed.includes('\n');
    if ((isInDirective && !has('directive')) || !looksLikeTypo(context, baseline, edit)) return [];
    return { problems, undo: undoing(context.text, edit) };
  });
}

function problemsIn(text: string, { start, end }: Span, problems: readonly Problem[]): Problem[] {
  const isInside = (at: number): boolean => start <= at && (at < end || end === text.length);
  return problems.filter(({ code, span }) => !PROBLEM_KINDS[code].isHarmless && isInside(span.start));
}

/** The smallest edit that restores the baseline. If it adds or removes whole lines, it is aligned to their starts. */
function editBackTo(text: string, { span, text: clean, earlierText = clean }: Baseline): Edit | undefined {
  const now = text.slice(span.start, span.end);
  const editTo = (wanted: string): Edit => {
    const { start, end } = changedSpan(now, wanted);
    const lost = wanted.slice(start, wanted.length - (now.length - end));
    const head = now.slice(lineAround(now, start).start, start);
    const isLines = (start === end || lost === '') && (lost || now.slice(start, end)).endsWith(`\n${head}`);
    const back = isLines ? head.length : 0;
    const restored = wanted.slice(start - back, start - back + lost.length);
    return { start: span.start + start - back, end: span.start + end - back, text: restored };
  };
  if (now === clean) return undefined;
  // Backspace and a wrong key turn WORD into WORA by way of WOR, which is in the grid too, and so was clean.
  const overtyped =
    now.length === clean.length + 1 && now.length === earlierText.length && editTo(earlierText);
  return overtyped && overtyped.text.length === 1 ? overtyped : editTo(clean);
}

/** Whether the lists have only gained new words, or only lost some. */
function isListEdit({ file }: CheckContext, { span, words: before }: Baseline): boolean {
  const now = file.puzzles.flatMap(({ source, words }) => (touches(span, source.span.end) ? words : []));
  const [fewer, more] = now.length < before.length ? [now, before] : [before, now];
  const [kept, all] = [new Set(fewer), new Set(more)];
  return all.size > kept.size && fewer.every((word) => all.has(word));
}

/** A typo is a key or two, any deletion, lines that were copied or moved, or any change inside a grid. */
function looksLikeTypo({ text, file }: CheckContext, baseline: Baseline, { start, end }: Edit): boolean {
  if (end - start <= LONGEST_TYPO) return true;
  const known = new Set(baseline.text.split(/\r?\n/));
  const lines = text.slice(lineAround(text, start).start, lineAround(text, end - 1).end).split(/\r?\n/);
  const rows = file.puzzles.at(puzzleIndexAt(file, start))?.source.rows ?? [];
  const isInRow = (at: number): boolean => rows.some((row) => touches(row, at));
  return (
    lines.every((line) => known.has(line)) ||
    (isInRow(start) && isInRow(start + text.slice(start, end).trimEnd().length))
  );
}

function undoing(text: string, edit: Edit): Candidate {
  const [typed, lost] = [text.slice(edit.start, edit.end), edit.text].map(describeText);
  const [title, cause] = !typed
    ? [`Put back ${lost}`, `The last edit deleted ${lost}.`]
    : !lost
      ? [`Remove ${typed}`, `The last edit added ${typed}.`]
      : [`Change ${typed} back to ${lost}`, `The last edit put ${typed} in place of ${lost}.`];
  // A deletion leaves no text to mark, so the line where it was stands for it.
  const line = lineAround(text, edit.start);
  const end = Math.min(edit.end, line.end);
  const span = edit.start < end ? { start: edit.start, end } : line.start < line.end ? line : undefined;
  return { title, cause, span, edits: [edit], rarity: RARITY.certain };
}

/** For example `"Q"`, `a line break` or `the line "KNIGHTS"`. An empty text gives an empty description. */
function describeText(text: string): string {
  if (text.length <= 1 && text !== '\n') return text && describeCharacter(text);
  const lines = text.trim().split(/\r?\n/);
  if (lines[0] === '' && text.includes('\n')) return 'a line break';
  if (!text.endsWith('\n')) return `"${shortened(text.replace(/\r?\n/g, ' / '))}"`;
  return lines.length === 1 ? `the line "${shortened(lines[0])}"` : counted(lines.length, 'line');
}

/**
 * The typo search. If one typo causes several problems, you see one problem at the typo, with links to the rest.
 *
 * For a puzzle with problems, the `*-typos.ts` files propose candidates: small edits that would undo a typo. Each is
 * tried on a copy of the puzzle, `isAcceptable` drops the bad ones, and `compareAttempts` ranks the others. The best
 * takes all the problems that it cures, gives them its cause as their message, and is their first fix.
 *
 * Say the row `JARWORD` was typed `JARWXRD`, so that WORD and ONION are missing. Changing the word to WXRD cures one
 * problem and changing the cell to O cures both, so the cell is blamed. With only WORD missing each cures one, and the
 * cell still wins, because WORD is in the dictionary and WXRD is not.
 */
import { wordLength } from '../../core/letters';
import { listedUpTo, shortened } from '../../core/wording';
import type { ParsedPuzzle } from '../../format/parsed';
import { PROBLEM_KINDS, showingOrder, type Fix, type Problem } from '../../format/problems/problem';
import { applyEdits, lineAround } from '../../format/text/edit';
import type { Span } from '../../format/text/span';
import { puzzleIndexAt, type AnalysedPuzzle } from '../analysis';
import type { CheckContext } from '../checks/check';
import { chanceIn } from '../checks/near-misses';
import { asChecked, solveAll } from '../solve-and-check';
import { isSyntaxError, RARITY, type Candidate, type Symptom, type TypoContext } from './candidate';
import type { RecentEdit } from './history';
import { letterTypos, placeInGrid } from './letter-typos';
import { listTypos } from './list-typos';
import { rowTypos } from './row-typos';
import { trialOf, type Trial, type TrialOutcome } from './trial';

/** The limits on trials. None is a time, so a file gets the same problems on every machine. */
const BUDGET = {
  /** The characters that all of a file's trials may read. */
  file: 2_000_000,
  /** The characters that one puzzle's trials may read. */
  puzzle: 300_000,
  /** What each puzzle with problems takes from the file's budget, besides its trials. */
  eachPuzzle: 10_000,
  /** The most trials of one kind for a puzzle. */
  trials: 40,
  /** The most trials for one missing word. */
  trialsForAWord: 8,
};
/** If a puzzle's length times its number of problems is above this, its fixes are offered without a trial. */
const MOST_TRIED = 4_000_000;
/** A change of the grid is rejected if it is this likely to have found its words by chance. */
const MOST_BY_CHANCE = 0.05;
const MOST_FIXES = 6;

interface Attempt extends TrialOutcome {
  readonly candidate: Candidate;
}

/** Returns the problems to show in place of those that the checks found. `puzzles` need not be solved yet. */
export function blameTypos(
  context: CheckContext,
  puzzles: readonly ParsedPuzzle[],
  problems: readonly Problem[],
  recentEdits: readonly RecentEdit[] = [],
): readonly Problem[] {
  // A puzzle can't be read again on its own if its words are in another file.
  const hasWordFile = context.options.wordListAt !== undefined;
  const byPuzzle = new Map<number, Problem[]>();
  for (const problem of problems) {
    const index = problem.puzzleIndex ?? puzzleIndexAt(context.file, problem.span.start);
    const own = byPuzzle.get(index) ?? [];
    byPuzzle.set(index, own);
    own.push(problem);
  }

  let budget = BUDGET.file;
  const shown = new Map<Problem, Problem>();
  for (const [index, own] of byPuzzle) {
    if (index >= puzzles.length || !own.some(mayBeTypo)) continue;
    const recent = recentEdits.find((edit) => edit.problems.some((problem) => own.includes(problem)));
    const parsed = puzzles[index];
    const [solved] = 'matches' in parsed ? [parsed as AnalysedPuzzle] : solveAll([parsed]);
    const isListEdited = recent && !recent.undo;
    const typoContext = { ...context, puzzle: asChecked(context, solved), symptoms: own, isListEdited };
    const length = lengthOf(parsed.source.span);
    const trials = Math.min(BUDGET.trials, Math.floor(BUDGET.puzzle / length));
    const canTry = !hasWordFile && length * own.length <= MOST_TRIED;
    let diagnosis: Map<Problem, Problem> | undefined;
    const diagnose = (): Map<Problem, Problem> =>
      (diagnosis ??= diagnosePuzzle(typoContext, own, canTry ? trialOf(context, parsed) : undefined, trials));
    if (canTry && budget > 0 && trials > 0 && !recent?.undo) {
      budget -= BUDGET.eachPuzzle + length * trials;
      for (const [problem, merged] of diagnose()) shown.set(problem, merged);
      continue;
    }
    // Outside the budget, or with an undo to offer, the search waits until someone asks for the fixes.
    for (const [problem, untried] of diagnosePuzzle(typoContext, own, undefined, 0))
      shown.set(problem, { ...untried, fixes: () => diagnose().get(problem)?.fixes?.() ?? [] });
  }

  // What the user has just typed outranks every guess, so undoing it comes first.
  for (const { problems: group, undo } of recentEdits) {
    if (!undo) continue;
    const main = mainProblemOf(context.text, group, undo);
    const alone = shown.get(main) ?? main;
    const fixes = (): Fix[] => withFirst(context.text, undo, alone.fixes?.() ?? []);
    const merged = { ...mergeGroup(context.text, group, undo), fixes };
    for (const problem of group) shown.set(problem, merged);
  }
  const all = [...problems.map((problem) => shown.get(problem) ?? problem), ...shown.values()];
  return [...new Set(all)].sort(showingOrder);
}

function mayBeTypo(problem: Problem): boolean {
  // As an error, `contest-limit` is a word so short that it has no answer.
  const isTooShort = problem.code === 'contest-limit' && problem.severity === 'error';
  return isSyntaxError(problem) || PROBLEM_KINDS[problem.code].category === 'placement' || isTooShort;
}

/** Maps each problem that may be a typo to the one to show for it. Without a trial, fixes are offered untried. */
function diagnosePuzzle(
  given: TypoContext,
  problems: readonly Problem[],
  trial: Trial | undefined,
  trials: number,
): Map<Problem, Problem> {
  const context = { ...given, symptoms: trial?.symptoms ?? given.symptoms };
  const open = new Map(problems.map((problem) => [keyOf(problem), problem]));
  // A long word has few near misses, so it is the best guide to a wrong cell that several words cross.
  const missing = problems
    .filter((problem) => isMisspelt(context, problem))
    .sort((a, b) => lengthOf(b.span) - lengthOf(a.span));
  const wordsTried = trial ? missing.slice(0, Math.floor(trials / BUDGET.trialsForAWord)) : [];
  const candidates = [
    ...problems.filter(isSyntaxError).slice(0, trials).flatMap(ownCandidates),
    ...(trial && trials > 0 ? [...rowTypos(context), ...listTypos(context)].slice(0, trials) : []),
    ...letterTypos(context, wordsTried).flatMap((own) => own.slice(0, BUDGET.trialsForAWord)),
  ];
  const tried = ranked(candidates.flatMap((candidate) => attempt(trial, candidate) ?? []));

  const shown = new Map<Problem, Problem>();
  const revealed = missingAllAlong(context, tried);
  for (const problem of revealed) shown.set(problem, problem);
  const isNew = (symptom: Symptom): boolean => !revealed.some((other) => keyOf(other) === keyOf(symptom));
  const attempts = tried
    .map((one) => ({ ...one, caused: one.caused.filter(isNew) }))
    .filter((one) => isAcceptable(context, one));

  // From the best attempt down, each takes the problems that it cures, unless a better one has taken any of them.
  const reported = new Set(open.keys());
  for (const best of attempts) {
    const keys = best.cured.map(keyOf).filter((key) => reported.has(key));
    const group = keys.flatMap((key) => open.get(key) ?? []);
    if (group.length === 0 || group.length < keys.length) continue;
    const fixes = (): Fix[] => fixesToOffer(context, trial, group, attempts, best);
    const merged = { ...mergeGroup(context.text, group, best.candidate), fixes };
    for (const problem of group) shown.set(problem, merged);
    for (const key of keys) open.delete(key);
  }

  // The problems that are left stay apart. A word that the budget didn't reach names its likeliest typo, untried.
  const untried = missing.slice(wordsTried.length).filter((problem) => !shown.has(problem));
  const likeliest = new Map(letterTypos(context, untried, true).map((own, at) => [untried[at], own.at(0)]));
  for (const problem of [...open.values()].filter(mayBeTypo)) {
    const guess = likeliest.get(problem);
    const fixes = (): Fix[] => fixesToOffer(context, trial, [problem], attempts);
    shown.set(problem, { ...(guess ? mergeGroup(context.text, [problem], guess) : problem), fixes });
  }
  return shown;
}

/** Whether a missing word may be a typo. Outside a contest, one that runs under other rules is taken as right. */
function isMisspelt({ puzzle }: TypoContext, { code, related }: Problem): boolean {
  return code === 'word-not-found' && (!related || puzzle.rules.contest !== undefined);
}

function ownCandidates({ code, fixes }: Problem): Candidate[] {
  const rarity = code === 'word-not-found' ? RARITY.certain : RARITY.usual;
  return (fixes?.() ?? []).map((fix) => ({ ...fix, rarity, isFromCheck: true }));
}

function attempt(trial: Trial | undefined, candidate: Candidate): Attempt | undefined {
  const outcome = trial?.outcomeOf(candidate.edits);
  return outcome && { ...outcome, candidate };
}

/** Sorts the attempts, best first. Of those that give the same text, only the best is kept. */
function ranked(attempts: readonly Attempt[]): Attempt[] {
  const bestByText = new Map<string, Attempt>();
  for (const one of attempts.toSorted(compareAttempts)) {
    if (!bestByText.has(one.text)) bestByText.set(one.text, one);
  }
  return [...bestByText.values()];
}

/** A readable grid wins, since an unreadable one hides problems. Then fewer problems win, then the likelier typo. */
function compareAttempts(a: Attempt, b: Attempt): number {
  const gainOf = ({ cured, caused }: TrialOutcome): number => cured.length - caused.length;
  return (
    Number(!a.grid) - Number(!b.grid) || gainOf(b) - gainOf(a) || a.candidate.rarity - b.candidate.rarity
  );
}

/** A fix must cure something, in the way that it claims and not by chance, and never add to the problems. */
function isAcceptable(context: TypoContext, tried: Attempt): boolean {
  const { candidate, rows, grid, cured, caused } = tried;
  if (cured.length === 0) return false;
  // A safe fix changes no letter, so whatever shows after it was there before.
  if (candidate.isFromCheck) return candidate.safe === true || caused.length <= 1;
  // An edit can also silence a problem by making the reader take the lines for something else.
  const isMisread = grid
    ? candidate.grid && grid.cells !== candidate.grid.cells
    : (context.puzzle.grid ?? rows !== candidate.grid?.rows);
  if (isMisread || caused.some(isSyntaxError)) return false;
  // A syntax error hides the problems of words, so its fix may uncover one.
  if (cured.some(isSyntaxError)) return caused.length <= 1;
  return caused.length === 0 && isSignificant(context, tried);
}

/** Whether a change of the grid is unlikely to have found its words by chance, given how much it changes. */
function isSignificant({ text, puzzle, symptoms }: TypoContext, tried: Attempt): boolean {
  const { candidate, grid, cured } = tried;
  // A row that is the same as its neighbour is evidence in itself.
  if (!candidate.changeSize || !grid || candidate.rarity === RARITY.certain) return grid !== undefined;
  // One word's near miss is offered however short the word is, though only as a guess.
  if (candidate.nearMiss && cured.length === 1) return true;
  // Every word of a contest file is meant to be there. Another list may hold words that never were.
  if (puzzle.rules.contest?.absentWords === false && cured.length === symptoms.length) return true;
  // Multiply the chances of finding each word, by the places that the change could be and the letters it could use.
  const { cells, letters } = candidate.changeSize;
  const chanceOf = chanceIn(grid);
  const triesPerLetter = cells * puzzle.rules.directions.length * symptoms.length;
  const byChance = cured
    .filter(({ code }) => code === 'word-not-found')
    .map(({ span }) => wordLength(text.slice(span.start, span.end)))
    .reduce((product, length) => product * triesPerLetter * length * chanceOf(length), 1);
  return (byChance * grid.cells.length) / cells / chanceOf(letters) < MOST_BY_CHANCE;
}

/**
 * A grid that can't be read hides the problems of its words. Where its typo is beyond doubt, the words
 * that are missing without it were missing all along, and are no fault of the fix.
 */
function missingAllAlong({ text, options, puzzle }: TypoContext, tried: readonly Attempt[]): Problem[] {
  const best = tried.find(({ caused }) => !caused.some(isSyntaxError));
  if (puzzle.grid || !best?.grid || best.caused.length < 2) return [];
  const isCertain =
    best.candidate.rarity <= RARITY.lineBreak || best.cured.every(({ code }) => code === 'not-a-letter');
  if (!isCertain || best.caused.some(({ code }) => code !== 'word-not-found')) return [];
  return best.caused.map(({ code, severity, span }) => ({
    code,
    severity: options.strict ? 'error' : severity,
    span,
    message: `${shortened(text.slice(span.start, span.end))} is not in the grid.`,
  }));
}

/** The fixes that cure the whole group, the likeliest first. `blamed` is the attempt that the message names. */
function fixesToOffer(
  context: TypoContext,
  trial: Trial | undefined,
  group: readonly Problem[],
  attempts: readonly Attempt[],
  blamed?: Attempt,
): Fix[] {
  const late = group.length === 1 ? costlyCandidates(context, group[0]) : [];
  // If two puzzles share a line, each has other problems when it is read alone, so a trial would prove nothing.
  const canTry = context.symptoms.some((symptom) => keyOf(symptom) === keyOf(group[0]));
  const outcomes = late.map((candidate) => (canTry ? attempt(trial, candidate) : undefined));
  const untried = late.filter((_, at) => !outcomes[at]);
  const accepted = outcomes.filter((one) => one !== undefined).filter((one) => isAcceptable(context, one));
  const cures = ({ cured }: Attempt): number =>
    group.filter((problem) => cured.some((symptom) => keyOf(symptom) === keyOf(problem))).length;
  const all = ranked([...attempts, ...accepted]).filter((one) => cures(one) > 0);
  const best = blamed ?? all.at(0);
  if (!best) return untried.map(({ title, edits, safe }) => ({ title, edits, safe }));

  // Fix All applies a safe fix without asking, so a fix loses that mark if it would hide a likelier typo.
  const isSafe = (one: Attempt): boolean =>
    one.candidate.safe === true && (one === best || best.candidate.rarity >= RARITY.wholeLine);
  const isAsGood = (one: Attempt): boolean =>
    one.caused.length <= best.caused.length && cures(one) === group.length;
  const offered = [best, ...all.filter((one) => one.text !== best.text && (isSafe(one) || isAsGood(one)))];
  // A fix is marked as a guess if its near miss may be chance, or if another typo ranks the same.
  const isGuess = (one: Attempt): boolean =>
    !one.candidate.isFromCheck &&
    !one.candidate.isFiller &&
    ((one.candidate.nearMiss?.mayBeChance === true && group.length === 1) ||
      offered.some((other) => other !== one && Math.abs(compareAttempts(one, other)) < 1));
  const fixes = offered
    .filter((one, rank) => rank < MOST_FIXES || one.candidate.rarity === RARITY.notATypo)
    .map((one) => ({
      title: one.candidate.title + (isGuess(one) && !isSafe(one) ? ' (a guess)' : ''),
      edits: one.candidate.isFromCheck ? one.candidate.edits : inFileCase(context, one.candidate.edits),
      safe: isSafe(one),
    }));
  return blamed ? [...fixes, ...untried] : [...untried, ...fixes];
}

/** The candidates for one problem that are only worked out when someone asks for its fixes. */
function costlyCandidates(context: TypoContext, problem: Problem): Candidate[] {
  const typos = letterTypos(context, [problem]).flat().slice(0, BUDGET.trialsForAWord);
  return [...ownCandidates(problem), ...typos, ...placeInGrid(context, problem)];
}

/** Candidates are made in capitals. In a contest that uses small letters, those would be a new problem. */
function inFileCase({ puzzle }: TypoContext, edits: Fix['edits']): Fix['edits'] {
  if (puzzle.rules.contest?.letters !== 'lower') return edits;
  return edits.map((edit) => ({ ...edit, text: edit.text.toLowerCase() }));
}

/** Puts a fix first, and drops another that makes the same change. If that other is safe, it goes first instead. */
function withFirst(text: string, first: Fix, others: readonly Fix[]): Fix[] {
  const result = applyEdits(text, first.edits);
  const same = others.find(({ edits }) => applyEdits(text, edits) === result);
  return [same?.safe ? same : first, ...others.filter((other) => other !== same)];
}

/** The problem whose code and message the group gets: a syntax error, at best on the typo's line, or a lost word. */
function mainProblemOf(text: string, group: readonly Problem[], { span, edits }: Candidate): Problem {
  const errors = group.filter(isSyntaxError);
  const isHere = (problem: Problem): boolean => areOnOneLine(text, span ?? edits[0], problem.span);
  const missing = group.find(({ code }) => code === 'word-not-found');
  return errors.find(isHere) ?? errors.at(0) ?? missing ?? group[0];
}

function areOnOneLine(text: string, one: Span, other: Span): boolean {
  const line = lineAround(text, one.start);
  return line.start <= other.start && other.start <= line.end;
}

/** Merges the problems that a candidate cures into one, which stands at the typo, names it, and links to the rest. */
function mergeGroup(text: string, group: readonly Problem[], candidate: Candidate): Problem {
  const { span, nearMiss } = candidate;
  // One missing word is too little evidence to move the problem to the grid, or, if it is short, to name a cause.
  const isAboutOneWord = nearMiss !== undefined && group.length === 1;
  const cause = isAboutOneWord && nearMiss.mayBeChance ? undefined : candidate.cause;
  const main = mainProblemOf(text, group, candidate);
  const lost = group.filter(({ code }) => code === 'word-not-found');
  const wordAt = (problem: Problem): string => shortened(text.slice(problem.span.start, problem.span.end));
  const finding =
    lost.length > 1 && !isSyntaxError(main)
      ? `${listedUpTo(3, lost, wordAt)} are not in the grid.`
      : main.message;
  // The problem moves to the typo if that is on another line, or if it stands for several problems of words.
  const moves =
    span !== undefined &&
    !isAboutOneWord &&
    (!areOnOneLine(text, span, main.span) || (group.length > 1 && !isSyntaxError(main)));
  const linked = group
    .filter((problem) => moves || problem !== main)
    .map((problem) => ({ span: problem.span, message: problem.message }));
  const differing = nearMiss && cause ? [{ span: nearMiss.cell, message: 'The letter that differs' }] : [];
  const related = linked.length > 0 ? linked : [...(main.related ?? []), ...differing];
  return {
    code: main.code,
    severity: group.some(({ severity }) => severity === 'error') ? 'error' : main.severity,
    span: moves ? span : main.span,
    message: cause ? `${finding} ${cause}` : finding,
    related: related.length > 0 ? related : undefined,
  };
}

function lengthOf({ start, end }: Span): number {
  return end - start;
}

function keyOf({ code, span }: Symptom): string {
  return `${code} ${span.start}`;
}

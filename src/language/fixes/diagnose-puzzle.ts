/** Decides which attempt explains which of a puzzle's problems, and which fixes each is offered. */
import { shortened } from '../../core/wording';
import type { ParsedPuzzle } from '../../format/parsed';
import type { Fix, Problem, ProblemCode } from '../../format/problems/problem';
import type { CheckContext } from '../checks/check';
import { solveAll } from '../solve-and-check';
import { attempt, makeAttempts, missingAllAlong, ranked, type Attempt } from './attempts';
import { sayingWhyNoFix } from './no-fix';
import { RARITY, rarityOfFix } from './rarity';
import { restate } from './restate';
import { trialOf, type Symptom, type Trial } from './trial';
import { isOfShape } from './typos/proposal';

/** Fixes are worked out at once, to say why there is none, only in a puzzle this simple. */
const EXPLAINED = { problems: 3, length: 10_000 };
const MOST_FIXES = 6;

const OF_WORDS: readonly ProblemCode[] = ['word-not-found', 'word-ambiguous', 'palindrome'];

export function mayBeTypo(problem: Problem): boolean {
  // As an error, `contest-limit` is a word so short that it has no answer.
  const isTooShort = problem.code === 'contest-limit' && problem.severity === 'error';
  return isOfShape(problem) || OF_WORDS.includes(problem.code) || isTooShort;
}

/** For each of a puzzle's problems, the one to show for it. Up to `most` proposals are tried. */
export function diagnosePuzzle(
  context: CheckContext,
  read: ParsedPuzzle,
  problems: readonly Problem[],
  most: number,
): Map<Problem, Problem> {
  const shown = new Map(problems.map((problem) => [problem, problem]));
  const trial = trialOf(context, read);
  if (!trial) return shown;
  const open = new Map<Symptom, Problem>();
  const keyOf = ({ code, span }: Symptom): string => `${code} ${span.start}`;
  const byKey = new Map(problems.map((problem) => [keyOf(problem), problem]));
  for (const symptom of trial.symptoms) {
    const problem = byKey.get(keyOf(symptom));
    if (problem) open.set(symptom, problem);
  }
  const reported = new Set(open.keys());

  const own = [...open.values()].filter(isOfShape);
  const [puzzle] = solveAll([{ ...read, rules: trial.rules }]);
  const evidence = { ...context, puzzle, symptoms: trial.symptoms };
  const made = makeAttempts(
    evidence,
    trial,
    own.slice(0, most).flatMap(({ fixes }) => fixes?.() ?? []),
    most,
  );
  const hidden = missingAllAlong(evidence, made.at(0));
  for (const symptom of hidden) {
    const word = shortened(context.text.slice(symptom.span.start, symptom.span.end));
    const severity = context.options.strict ? 'error' : symptom.severity;
    const problem = { ...symptom, severity, message: `${word} is not in the grid.` };
    shown.set(problem, problem);
  }
  const isNew = (symptom: Symptom): boolean => !hidden.some((other) => keyOf(other) === keyOf(symptom));
  const attempts = made.map((one) => ({ ...one, caused: one.caused.filter(isNew) }));

  for (const best of attempts) {
    const cured = best.cured.filter((symptom) => reported.has(symptom));
    const group = cured.flatMap((symptom) => open.get(symptom) ?? []);
    if (!(best.fix.safe || isLawful(best, cured)) || group.length === 0 || group.length < cured.length)
      continue;
    const rivals = attempts.filter((other) => other.cured.some((symptom) => cured.includes(symptom)));
    // The fixes that a word came with are costly, so they were not among the attempts.
    const single = group.length === 1 ? group[0] : undefined;
    const problem = {
      ...restate(context.text, group, best, rivals),
      fixes: () => offer(trial, cured, rivals, single),
    };
    for (const member of group) shown.set(member, problem);
    for (const symptom of cured) open.delete(symptom);
  }

  const isExplained =
    problems.length <= EXPLAINED.problems &&
    read.source.span.end - read.source.span.start <= EXPLAINED.length;
  for (const [symptom, problem] of open) {
    if (!mayBeTypo(problem)) continue;
    const cures = attempts.filter(({ cured }) => cured.includes(symptom));
    const tried = { ...problem, fixes: () => offer(trial, [symptom], cures, problem) };
    const refused = cures.find((cure) => !isLawful(cure, [symptom]));
    shown.set(problem, isExplained ? sayingWhyNoFix(evidence, tried, refused) : tried);
  }
  return shown;
}

/** A fix never leaves more than the one problem that it found. */
function isLawful({ cured, caused }: Attempt, symptoms: readonly Symptom[]): boolean {
  return caused.length + symptoms.filter((symptom) => !cured.includes(symptom)).length <= 1;
}

/** The fixes for these symptoms, the likeliest first: the attempts, and those that `problem` came with. */
function offer(
  trial: Trial,
  symptoms: readonly Symptom[],
  attempts: readonly Attempt[],
  problem?: Problem,
): Fix[] {
  const own = problem?.fixes?.() ?? [];
  const tried = own.flatMap((fix) => attempt(trial, fix) ?? []);
  const untried = own.filter((fix) => !tried.some((other) => other.fix === fix));
  // A safe fix changes no letter. If nothing does better, whatever shows after it was there before.
  const all = ranked([...tried, ...attempts]).filter(
    (one, rank) => isLawful(one, symptoms) || (one.fix.safe && rank === 0),
  );
  const best = all.at(0);
  if (!best) return untried;
  // Applied unasked, a fix would hide a likelier typo.
  const isSafe = ({ fix }: Attempt): boolean =>
    fix.safe === true && (fix === best.fix || rarityOfFix(best.fix) >= RARITY.wholeLine);
  const isAsGood = ({ cured, caused }: Attempt): boolean =>
    caused.length <= best.caused.length && symptoms.every((symptom) => cured.includes(symptom));
  const fixes = all
    .filter((one) => isSafe(one) || isAsGood(one))
    .map((one) => ({
      title: one.fix.title,
      edits: one.fix.edits,
      rarity: one.fix.rarity,
      safe: isSafe(one),
    }));
  const isLast = ({ rarity }: Fix): boolean => rarity === RARITY.none;
  return [...untried, ...fixes.filter((fix) => !isLast(fix)).slice(0, MOST_FIXES), ...fixes.filter(isLast)];
}

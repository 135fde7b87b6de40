/**
 * Finds the failure pattern: what the words that a program got wrong have in common. One bug usually fails many words.
 *
 * A trait is something that a word has or lacks, such as "runs left". First we keep the traits that every failed word has.
 * Then we try them alone, in pairs and in threes, and count the exceptions: passing words that have them too. Say that nine
 * words fail, and all of them run left and wrap. "Left" alone has 20 exceptions and "wraps" has 61, but the two together
 * have none, so the pattern is "All 9 failures run left and wrap".
 *
 * With dozens of traits, some combination may fit by luck. So unless it has only `MAIN_TRAITS`, it is named only if failures
 * picked at random would rarely fit as well. If every combination has exceptions, the one least likely to be luck is given
 * as a hint, but only if few passing words fit it.
 */
import { DIRECTIONS, STEPS } from '../../core/direction';
import type { Grid } from '../../core/grid';
import { loopLength } from '../../core/loops';
import { edgeCrossings, roomAhead, type Placement } from '../../core/placement';
import { counted, describeTimes, formatNumber, listed } from '../../core/wording';
import type { Solution } from '../../format/reports/report';
import * as word from '../word-tests';
import { answeredPuzzles, type AnsweredPuzzle, type AnsweredWord } from '../word-tests';
import type { Mistake } from './mistake';
import { CAUSES } from './wrong-answer';

interface JudgedFile {
  readonly solutions: readonly Solution[];
  readonly mistakes: readonly Mistake[];
}

/** Every failed word has all these traits, and no word that passed has them all. The fields are public. */
export interface FailurePattern {
  readonly traits: readonly string[];
  readonly message: string;
}

export interface Diagnosis {
  readonly pattern: FailurePattern | null;
  /** The text to show above the single mistakes: the pattern or a hint at one, and a cause that all of them share. */
  readonly headline?: string;
}

interface PuzzleWords {
  readonly puzzle: AnsweredPuzzle;
  readonly answers: readonly AnsweredWord[];
}

/** Something that a word has or lacks. */
interface Trait {
  /** The name is public: scripts match on it. */
  readonly name: string;
  /** Completes "All failures ...". */
  readonly phrase: string;
  readonly test: word.WordTest;
}

/** A quantity that a program may have a limit on. It becomes a trait at the least value among the failures. */
interface Scale {
  readonly name: string;
  readonly phrase: (least: number) => string;
  readonly measure: (answer: word.AnsweredWord, puzzle: word.AnsweredPuzzle) => number;
}

interface PatternCandidate {
  readonly traits: readonly Trait[];
  /** The words that have the traits but passed, as indexes among all the words that passed. */
  readonly exceptions: readonly number[];
}

const MOST_TRAITS = 3;
/** Roughly how many traits could have fitted in the place of each one, by luck. */
const CHOICES = 20;
/** The highest chance of a coincidence that is accepted, for an exact pattern and for one with exceptions. */
const LUCK = { exact: 0.2, near: 0.001 };
/** A hint that fits much of what passes, as "runs right or down" fits half, would send the student the wrong way. */
const MOST_EXCEPTIONS = { perFailure: 3, shareOfPasses: 0.2 };

export function diagnoseFailures(files: readonly JudgedFile[]): Diagnosis {
  const cause = sharedCause(files.flatMap(({ mistakes }) => mistakes.filter(isAboutAnswers)));
  const hasFailures = files.some(({ mistakes }) => mistakes.some(isAboutAnswers));
  const found = hasFailures ? findPattern(files) : undefined;
  const pattern = found?.isExact ? { traits: found.traits, message: found.message } : null;
  const headline = [found?.message, cause].filter(Boolean).join(' ');
  return { pattern, headline: headline || undefined };
}

export function countWrongWords({ solutions, mistakes }: JudgedFile): number {
  const wrong = mistakes.filter(isAboutAnswers);
  const lostPuzzles = new Set(wrong.filter(({ isWholePuzzle }) => isWholePuzzle).map(({ puzzle }) => puzzle));
  const single = wrong.filter(({ puzzle }) => !lostPuzzles.has(puzzle));
  const inLostPuzzles = solutions.reduce(
    (sum, { number, words }) => sum + (lostPuzzles.has(number) ? words.length : 0),
    0,
  );
  return inLostPuzzles + new Set(single.map(({ puzzle, wordIndex }) => [puzzle, wordIndex].join())).size;
}

function isAboutAnswers({ kind, wordIndex, isWholePuzzle }: Mistake): boolean {
  return isWholePuzzle === true || (kind !== 'format' && wordIndex !== undefined);
}

function sharedCause(mistakes: readonly Mistake[]): string | undefined {
  const isShared = mistakes.length > 1 && mistakes.every(({ kind }) => kind === mistakes[0].kind);
  const cause = isShared ? CAUSES[mistakes[0].kind] : undefined;
  return cause && `All ${formatNumber(mistakes.length)} wrong answers make one mistake. ${cause}`;
}

function findPattern(files: readonly JudgedFile[]): (FailurePattern & { isExact: boolean }) | undefined {
  const { failed, passed } = partitionWords(files);
  const [failures, passes] = [failed, passed].map((group) => group.flatMap(({ answers }) => answers).length);
  if (failures === 0 || passes === 0) return undefined;

  const thresholds = SCALES.map((scale) => atLeast(scale, failed));
  const shared = [...MAIN_TRAITS, ...OTHER_TRAITS, ...thresholds]
    .filter(({ test }) => failed.every(({ puzzle, answers }) => answers.every(test(puzzle))))
    .map((trait) => ({
      trait,
      holds: passed.flatMap(({ puzzle, answers }) => answers.map(trait.test(puzzle))),
    }));
  const everyPass = Array.from({ length: passes }, (_, index) => index);
  const candidates = [{ traits: [] as Trait[], exceptions: everyPass, next: 0 }];
  // This is a breadth-first search: the list grows as it is read, so it ends up ordered by the number of traits.
  for (const { traits, exceptions, next } of candidates) {
    if (traits.length === MOST_TRAITS) break;
    for (const [offset, { trait, holds }] of shared.slice(next).entries()) {
      const left = exceptions.filter((index) => holds[index]);
      if (left.length === exceptions.length) continue;
      candidates.push({ traits: [...traits, trait], exceptions: left, next: next + offset + 1 });
    }
  }

  const luck = (candidate: PatternCandidate): number => logOfLuck(candidate, failures, passes);
  const isMain = ({ traits }: PatternCandidate): boolean =>
    traits.every((trait) => MAIN_TRAITS.includes(trait));
  const exact = candidates.find(
    (candidate) =>
      candidate.exceptions.length === 0 && (isMain(candidate) || luck(candidate) < Math.log(LUCK.exact)),
  );
  // A threshold such as length ≥ 20 is reported only if no passing word meets it.
  const near = candidates.filter(({ traits }) => !traits.some((trait) => thresholds.includes(trait)));
  const best = exact ?? near.reduce((a, b) => (luck(b) < luck(a) ? b : a));
  const mostExceptions = Math.min(
    MOST_EXCEPTIONS.perFailure * failures,
    MOST_EXCEPTIONS.shareOfPasses * passes,
  );
  if (!exact && (luck(best) > Math.log(LUCK.near) || best.exceptions.length > mostExceptions))
    return undefined;
  const traits = best.traits.map(({ name }) => name);
  return { traits, message: describe(best, failures, passes), isExact: exact !== undefined };
}

function partitionWords(files: readonly JudgedFile[]): Record<'failed' | 'passed', PuzzleWords[]> {
  const sorted = { failed: [] as PuzzleWords[], passed: [] as PuzzleWords[] };
  for (const { solutions, mistakes } of files) {
    const wrong = new Set(
      mistakes.filter(isAboutAnswers).map(({ puzzle, wordIndex }) => [puzzle, wordIndex].join()),
    );
    for (const puzzle of answeredPuzzles(solutions)) {
      const hasFailed = ({ index }: AnsweredWord): boolean =>
        wrong.has(`${puzzle.number},`) || wrong.has(`${puzzle.number},${index}`);
      const failed = puzzle.answers.filter(hasFailed);
      if (failed.length > 0) sorted.failed.push({ puzzle, answers: failed });
      sorted.passed.push({ puzzle, answers: puzzle.answers.filter((answer) => !hasFailed(answer)) });
    }
  }
  return sorted;
}

/** Turns a scale into the tightest threshold that every failed word meets, such as "20 letters or more". */
function atLeast({ name, phrase, measure }: Scale, failed: readonly PuzzleWords[]): Trait {
  const least = failed
    .flatMap(({ puzzle, answers }) => answers.map((answer) => measure(answer, puzzle)))
    .reduce((a, b) => Math.min(a, b));
  return { name, phrase: phrase(least), test: (puzzle) => (answer) => measure(answer, puzzle) >= least };
}

/** The logarithm of the chance that failures picked at random would all have these traits, or as many others. */
function logOfLuck({ traits, exceptions }: PatternCandidate, failures: number, passes: number): number {
  let log = traits.length * Math.log(CHOICES);
  for (let picked = 1; picked <= failures; picked++)
    log += Math.log((exceptions.length + picked) / (passes + picked));
  return log;
}

function describe({ traits, exceptions }: PatternCandidate, failures: number, passes: number): string {
  const phrases = traits.map(({ phrase }) =>
    failures === 1 ? phrase.replace(/^\w+/, (verb) => verb + (verb.endsWith('ch') ? 'es' : 's')) : phrase,
  );
  const subject =
    ['The one failure', 'Both failures'].at(failures - 1) ?? `All ${formatNumber(failures)} failures`;
  const rest =
    exceptions.length > 0
      ? `; so do only ${formatNumber(exceptions.length)} of the ${counted(passes, 'word')} that pass`
      : `; the other ${passes === 1 ? 'word passes' : `${formatNumber(passes)} words pass`}`;
  return `${subject} ${listed(phrases)}${rest}.`;
}

const trait = (name: string, phrase: string, test: word.WordTest): Trait => ({ name, phrase, test });

/** These are so often the cause that they are named however few words there are. */
const MAIN_TRAITS: readonly Trait[] = [
  ...DIRECTIONS.map((direction) => trait(direction, `run ${STEPS[direction].name}`, word.runs(direction))),
  trait('wraps', 'wrap', word.crosses(1)),
  trait('laps', 'wrap more than once', word.crosses(2)),
  trait('absent', 'lie nowhere in the grid', word.isAbsent),
  trait('several', 'appear in several places', word.hasSeveralPlacements),
];

/** If two of these fit equally well, the earlier is named. */
const OTHER_TRAITS: readonly Trait[] = [
  trait('horizontal', 'run along a row', word.runs('R', 'L')),
  trait('vertical', 'run along a column', word.runs('D', 'U')),
  trait('backward', 'run left or up', word.runs('L', 'U')),
  trait('forward', 'run right or down', word.runs('R', 'D')),
  trait('slanting', 'run along a diagonal', word.runs('DR', 'DL', 'UR', 'UL')),
  trait(
    'first-row',
    'start in the first row',
    word.lies(({ row }) => row === 0),
  ),
  trait(
    'first-column',
    'start in the first column',
    word.lies(({ column }) => column === 0),
  ),
  trait('last-row', 'start in the last row', word.startsInLastRow),
  trait('last-column', 'start in the last column', word.startsInLastColumn),
  trait('ends-on-edge', 'end on the edge', word.endsOnEdge),
  trait(
    'reuses-cell',
    'use a cell twice',
    word.lies(({ length, direction }, grid) => length > loopLength(grid, direction)),
  ),
  trait('repeated-word', 'appear elsewhere in an earlier puzzle', word.isRepeated),
  trait('prefix', 'begin with another listed word', word.hasListedPrefix),
  trait('suffix', 'end with another listed word', word.hasListedSuffix),
  trait('is-prefix', 'form the start of another listed word', word.isPrefix),
  trait('is-suffix', 'form the end of another listed word', word.isSuffix),
  trait('reversal', 'spell another listed word backwards', word.hasListedReversal),
  trait('shared-start', 'start in the same cell as another word', word.sharesStart),
  trait('false-start', 'overlap a false start, as AAB does in AAAB', word.hasFalseStart),
  trait('decoy', 'appear elsewhere but for the last letter', word.hasLastLetterDecoy),
  trait('diagonal', 'appear along a diagonal too', word.hasDiagonalCopy),
  trait('forbidden', 'match first in a direction that the rules forbid', word.matchesForbidden(DIRECTIONS)),
  trait(
    'false-wrap',
    'match first by wrapping further than the rules allow',
    word.matchesByWrapping(DIRECTIONS),
  ),
  trait('column-order', 'appear again in a later row but an earlier column', word.hasRivalByColumn),
  trait(
    'direction-order',
    'appear again from a later cell in an earlier direction',
    word.hasRivalByDirection,
  ),
  trait('same-cell', 'run two ways from one cell', word.hasRivalInCell),
  trait('palindrome', 'read the same both ways', word.readsBothWays),
  trait('next-row', 'appear from the end of one row into the next too', word.spillsIntoNextRow),
  trait(
    'oblong-grid',
    'lie in a grid that is not square',
    word.each((_, grid) => grid.rows !== grid.columns),
  ),
  trait(
    'tall-grid',
    'lie in a grid with more rows than columns',
    word.each((_, grid) => grid.rows > grid.columns),
  ),
  trait(
    'wide-grid',
    'lie in a grid with more columns than rows',
    word.each((_, grid) => grid.rows < grid.columns),
  ),
];

/** An absent word is below every threshold, so no such scale explains its failure. */
function ofPlacement(measure: (placement: Placement, grid: Grid) => number): Scale['measure'] {
  return ({ placement }, { grid }) => (placement ? measure(placement, grid) : -Infinity);
}

const SCALES: readonly Scale[] = [
  {
    name: 'long',
    phrase: (least) => `run for ${least} letters or more`,
    measure: (answer) => answer.word.length,
  },
  {
    name: 'short',
    phrase: (least) => `run for ${-least} letters or fewer`,
    measure: (answer) => -answer.word.length,
  },
  {
    name: 'many-laps',
    phrase: (least) => `wrap ${describeTimes(least)} or more`,
    measure: ofPlacement((at, grid) => edgeCrossings(grid, at)),
  },
  {
    name: 'far',
    phrase: (least) => `need ${least} letters or more of the repeated row or column`,
    measure: ofPlacement(
      (at, grid) => loopLength(grid, at.direction) - roomAhead(grid, at, at.direction) + at.length,
    ),
  },
  {
    name: 'late-in-list',
    phrase: (least) => `come after word ${formatNumber(least)} of the list`,
    measure: ({ index }) => index,
  },
  {
    name: 'later-puzzle',
    phrase: (least) => `come after puzzle ${formatNumber(least - 1)}`,
    measure: (_, { number }) => number,
  },
  {
    name: 'many-rows',
    phrase: (least) => `lie in a grid of ${least} rows or more`,
    measure: (_, { grid }) => grid.rows,
  },
  {
    name: 'few-rows',
    phrase: (least) => `lie in a grid of ${-least} rows or fewer`,
    measure: (_, { grid }) => -grid.rows,
  },
  {
    name: 'few-columns',
    phrase: (least) => `lie in a grid of ${-least} columns or fewer`,
    measure: (_, { grid }) => -grid.columns,
  },
  {
    name: 'many-columns',
    phrase: (least) => `lie in a grid of ${least} columns or more`,
    measure: (_, { grid }) => grid.columns,
  },
];

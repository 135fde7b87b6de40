/** Proposes candidates for typos that add, join or split entries of the word list, or put a non-letter in one. */
import { DEFAULT_CONTEST } from '../../core/contest';
import { wordKey, wordLength } from '../../core/letters';
import { cellAlong, lettersAlong } from '../../core/placement';
import { solve } from '../../core/puzzle';
import { counted, listedUpTo, shortened } from '../../core/wording';
import { deleteEntry, splitWord } from '../../format/edits/word-edits';
import { insert, replace } from '../../format/text/edit';
import { describeCharacter } from '../../format/text/look-alikes';
import type { SolvedPuzzle } from '../analysis';
import { indexOfPuzzle } from '../checks/check';
import { spareCopies } from '../checks/duplicates';
import { findNearMisses, nearMissOf } from '../checks/near-misses';
import { dictionaryBonus, RARITY, symptomsIn, type Candidate, type TypoContext } from './candidate';

const SUSPECTS_TRIED = 12;
/** Each way to cut a word in two is searched for, so a word longer than this is never cut. */
const LONGEST_JOINED = 200;
const SEPARATORS = /[\s,;]+/;

export function* listTypos(context: TypoContext): Generator<Candidate> {
  const { text, puzzle, symptoms } = context;
  if (!puzzle.grid || puzzle.hasWrongRowCount) return;
  const { words, source } = puzzle;
  const { wordCount } = source;
  // How many more entries the list has than its count says. It is `undefined` if the list has no count.
  const claimed = wordCount && Number(text.slice(wordCount.start, wordCount.end));
  const surplus = claimed === undefined ? undefined : context.isListEdited ? 0 : words.length - claimed;
  const hasSymptom = (index: number): boolean => symptomsIn(symptoms, source.words[index]).length > 0;
  const suspects = [...words.keys()].filter(hasSymptom).slice(0, SUSPECTS_TRIED);

  if (surplus === 1) yield* brokenWords(context, puzzle, [...words.keys()]);
  if (surplus === undefined)
    yield* brokenWords(context, puzzle, [...new Set(suspects.flatMap((at) => [at - 1, at]))]);
  for (const index of suspects) {
    const { count } = puzzle.matches[index];
    const { invalid } = source.words[index];
    if (surplus === 1) yield extraWord(context, puzzle, index);
    if (invalid) yield* strayCharacters(context, puzzle, index);
    if (invalid || count === 0) yield* joinedWords(context, puzzle, index, surplus);
    if (!invalid && puzzle.rules.contest && (count > 1 || words[index].length < shortestWord(puzzle)))
      yield* shortenedWords(puzzle, index);
  }
}

function shortestWord({ rules }: SolvedPuzzle): number {
  return (rules.contest ?? DEFAULT_CONTEST).wordLength.min;
}

/** For each text, whether it is in the grid, and only once if its contest asks for that. */
function areFound(puzzle: SolvedPuzzle, words: readonly string[]): boolean[] {
  return solve({ ...puzzle, words }, 0).map(({ count }) =>
    puzzle.rules.contest?.severalPlacements === false ? count === 1 : count > 0,
  );
}

function extraWord({ text }: TypoContext, puzzle: SolvedPuzzle, index: number): Candidate {
  const { words, source } = puzzle;
  const word = shortened(words[index]);
  const about = { span: source.words[index], edits: [deleteEntry(text, source, index)] };
  const first = words.indexOf(words[index]);
  if (first === index) {
    const cause = `Removing ${word} makes the count correct.`;
    return { ...about, title: `Remove ${word}`, cause, rarity: RARITY.wholeLine };
  }
  const safe = spareCopies(puzzle, new Map([[index, first]]), false).size > 0;
  const cause = `${word} is listed twice.`;
  return { ...about, title: 'Remove the second copy', cause, rarity: RARITY.repeated, safe };
}

/** Joins a word to the next, if the two together are in the grid: UNDER and FUND become UNDERFUND. */
function* brokenWords(
  { text }: TypoContext,
  puzzle: SolvedPuzzle,
  indexes: readonly number[],
): Generator<Candidate> {
  const { words, source } = puzzle;
  const firsts = indexes.filter((index) => index >= 0 && index + 1 < words.length);
  const wholes = firsts.map((index) => words[index] + words[index + 1]);
  const found = areFound(puzzle, wholes);
  for (const [at, index] of firsts.entries()) {
    if (!found[at]) continue;
    const [first, second] = [source.words[index], source.words[index + 1]];
    yield {
      title: `Join them into ${shortened(wholes[at])}`,
      cause: `${shortened(wholes[at])} is broken in two.`,
      span: { start: first.start, end: second.end },
      edits: [insert(first.end, words[index + 1]), deleteEntry(text, source, index + 1)],
      rarity: RARITY.lineBreak,
    };
  }
}

/** Splits an entry that is really several words, such as `WORD SEARCH` or WORDSEARCH. */
function* joinedWords(
  { text, file }: TypoContext,
  puzzle: SolvedPuzzle,
  index: number,
  surplus: number | undefined,
): Generator<Candidate> {
  const word = puzzle.words[index];
  const split = (parts: readonly string[], cause?: string): Candidate => ({
    title: `Split into ${counted(parts.length, 'word')}`,
    cause,
    span: puzzle.source.words[index],
    edits: splitWord(text, file, indexOfPuzzle(file, puzzle), index, parts),
    rarity: RARITY.lineBreak,
  });
  const runTogether = (parts: readonly string[]): string =>
    `${listedUpTo(3, parts, shortened)} are run together.`;

  const parts = word.split(SEPARATORS).filter((part) => part !== '');
  if (parts.length > 1) {
    // If the count is right and the parts spell one word of the grid, then the separator is the typo.
    const isOneWord = surplus === 0 && areFound(puzzle, [parts.join('')])[0];
    if (!isOneWord)
      yield split(parts, areFound(puzzle, parts).every(Boolean) ? runTogether(parts) : undefined);
    return;
  }
  // Both halves of a word that has lost a letter are in the grid too, so a near miss is the better explanation.
  const isLikely = surplus === undefined ? !nearMissOf(puzzle, word) : surplus === -1;
  if (!isLikely || word.length > LONGEST_JOINED) return;
  const cuts = Array.from({ length: word.length }, (_, cut) => [word.slice(0, cut), word.slice(cut)]).filter(
    (halves) => halves.every((half) => wordLength(half) >= shortestWord(puzzle)),
  );
  const found = areFound(puzzle, cuts.flat());
  const likely = cuts.filter((_, at) => found[2 * at] && found[2 * at + 1]).slice(0, 3);
  for (const halves of likely) {
    const title = `Split into ${shortened(halves[0])} and ${shortened(halves[1])}`;
    const rarity = RARITY.lineBreak - Math.min(...halves.map(dictionaryBonus));
    yield { ...split(halves, runTogether(halves)), title, rarity };
  }
}

function* strayCharacters(
  { text, symptoms }: TypoContext,
  puzzle: SolvedPuzzle,
  index: number,
): Generator<Candidate> {
  const { grid, source } = puzzle;
  const word = source.words[index];
  const strays = symptomsIn(symptoms, word).filter(({ code }) => code === 'not-a-letter');
  if (strays.length !== 1) return;
  const { start, end } = strays[0].span;
  const before = text.slice(word.start, start);
  const stray = text.slice(start, end);
  const after = text.slice(end, word.end);
  if (SEPARATORS.test(stray)) {
    const title = before && after ? 'Join into one word' : 'Remove the separator';
    yield {
      title,
      edits: [replace(word, (before + stray + after).split(SEPARATORS).join(''))],
      rarity: RARITY.stray,
    };
  } else if (before + after !== '') {
    const title = `Remove ${stray.length === 1 ? describeCharacter(stray) : `"${shortened(stray)}"`}`;
    yield { title, edits: [replace({ start, end }, '')], rarity: RARITY.stray };
  }

  // No grid holds a digit, so with one in the stray character's place, a near miss shows the letter that belongs.
  const [misses] = findNearMisses(puzzle, [`${before}0${after}`]);
  const letters = misses
    .filter(({ typo, offsets }) => typo === 'changed' && offsets[0] === wordLength(before))
    .map(({ placement, offsets }) => lettersAlong(grid, placement)[offsets[0]]);
  for (const letter of [...new Set(letters)].slice(0, 2)) {
    const typed = /\p{Ll}/u.test(after || before) && before !== '' ? letter.toLowerCase() : letter;
    yield {
      title: `Replace with the letter ${typed}`,
      edits: [replace({ start, end }, typed)],
      rarity: RARITY.changed,
    };
  }
}

/** A contest word needn't be a real word, so one that is too short or has several placements may lack a letter. */
function* shortenedWords(puzzle: SolvedPuzzle, index: number): Generator<Candidate> {
  const { grid, words, matches, source } = puzzle;
  const atEitherEnd = matches[index].placements
    .slice(0, 4)
    .flatMap((placement) => [placement, { ...placement, ...cellAlong(grid, placement, -1) }])
    .map((placement) => ({ ...placement, length: placement.length + 1 }));
  const inside = findNearMisses(puzzle, [words[index]])[0].filter(({ typo }) => typo === 'dropped');
  const longer = [...atEitherEnd, ...inside.slice(0, 4).map(({ placement }) => placement)].map((placement) =>
    lettersAlong(grid, placement).join(''),
  );
  const found = areFound(puzzle, longer);
  const listed = new Set(words.map(wordKey));
  for (const word of longer.filter((other, at) => found[at] && !listed.has(other)).slice(0, 3)) {
    yield {
      title: `Change the word to ${shortened(word)}`,
      edits: [replace(source.words[index], word)],
      rarity: RARITY.dropped,
    };
  }
}

/** The third step: how well each reading explains the lines. */
import { DIRECTIONS } from '../../../core/direction';
import { EMPTY_CELL } from '../../../core/grid';
import { wordLength } from '../../../core/letters';
import { gridTest } from '../../grid/grid-test';
import { commonWidth, type Row } from '../../grid/read-rows';
import { withoutGaps } from '../../grid/row-shape';
import { entriesOf, isMarked } from '../../list/entries';
import { isSentence } from '../../list/prose';
import type { Line } from '../../text/lines';
import { haveOneCase, isWrittenAlike, numberingOf, type Item, type Range } from './classify';
import { otherGrid } from './other-grids';
import type { Reading } from './propose';
import { hasEndsOfWord, randomness } from './spelling';

/** Roughly in bits: each point makes a reading twice as likely. */
const WEIGHTS = {
  // For each line of the grid.
  evenRow: 2,
  randomLetters: 4,
  separatedLetters: 8,
  nearlyEvenRow: -1.5,
  unevenRow: -6,
  otherCase: -4.5,
  otherSpacing: -3.5,
  otherMargin: -6,
  text: -8.5,
  gap: -3.5,
  gapWithNoList: -4,
  pastClaimedSize: -2,
  belowAnotherGrid: -20,
  // For each edge.
  touchesLikeLine: -3,
  leavesLoneLine: -4,
  startsWithTitle: -5,
  // For the whole.
  doublingOfCells: 1,
  sizeAgrees: 5,
  cutToSize: 8,
  endsAtWordsMark: 10,
  emptyCells: -3,
  capitals: 1,
  belowText: -0.5,
  belowEvenLines: -2.5,
  looksLikeList: -4,
  loneWord: -3,
  // For each listed word in the grid, times how unlikely that is by chance, from 0 to 1.
  foundWord: 8,
} as const;

type Evidence = Partial<Record<keyof typeof WEIGHTS, number | boolean>>;

/** What all the readings of one puzzle are judged against. */
export interface Page {
  readonly items: readonly Item[];
  /** The lines below `@words`, if the puzzle has it. */
  readonly marked?: readonly Line[];
}

/** A line this near to the grid's width may be a row with a typo in it. */
const NEAR_WIDTH = 2;
/** Words are sampled from this many lines at each end of the puzzle. */
const LINES_SAMPLED = 400;
const WORDS_A_LINE = 40;
/** Real grids repeat letters about as often as if they had this many. */
const USUAL_ALPHABET = 22;

function weigh(evidence: Evidence): number {
  let score = 0;
  for (const name in evidence)
    score += WEIGHTS[name as keyof Evidence] * Number(evidence[name as keyof Evidence] ?? 0);
  return score;
}

/** The score for how the lines look, which needs no search. */
export function scoreLook(page: Page, reading: Reading): number {
  const { items, marked } = page;
  const { from, to, rows, model, form, header } = reading;
  const width = commonWidth(rows);
  const sizeAgrees =
    header.size?.rows === rows.length &&
    (header.size.columns ?? width) === width &&
    rows.filter((row) => row.width !== width).length < 2;
  const gaps = items.slice(from + 1, to).filter(({ isApart }) => isApart).length;
  // Where every row stands apart, as when pasted from a web page, a blank line parts nothing.
  const isDoubleSpaced = gaps * 2 > to - from - 1 && (gaps > 1 || items.at(to)?.isApart !== false);
  const whole = weigh({
    gap: isDoubleSpaced ? to - from - 1 - gaps : gaps,
    gapWithNoList: gaps > 0 && !isDoubleSpaced && !marked && to - from === items.length,
    pastClaimedSize: Math.max(0, rows.length - (header.size?.rows ?? Infinity)),
    doublingOfCells: Math.log2(rows.length * Math.min(width, model.width) || 1),
    sizeAgrees,
    cutToSize: form === 'cut' && sizeAgrees,
    separatedLetters: form === 'cut' && model.isSeparated && rows.length,
    randomLetters:
      form === 'cut' &&
      !sizeAgrees &&
      rows.slice(0, 100).reduce((sum, { packed }) => sum + randomness(packed), 0),
    endsAtWordsMark: marked !== undefined && to === items.length,
    emptyCells: rows[0].isShaped,
    capitals: model.letterCase === 'upper',
    belowText: from > 0,
    belowEvenLines:
      from > 1 && items[from - 1].kind === 'packed' && items[from - 1].width === items[from - 2].width,
    looksLikeList:
      model.letterCase === 'capitalised' ||
      /[.)]/.test(model.numberBefore?.text ?? '') ||
      (from > 0 && items[from - 1].kind === 'label' && /word/i.test(items[from - 1].packed)),
    loneWord: to - from === 1 && !model.isSeparated ? 1 - model.randomness : 0,
    startsWithTitle: startsWithTitle(page, reading),
  });
  const edges = edgeScore(items, from, -1, isDoubleSpaced) + edgeScore(items, to - 1, 1, isDoubleSpaced);
  return whole + edges + (form === 'cut' ? 0 : scoreRows(items, reading));
}

function scoreRows(items: readonly Item[], { from, to, model, form }: Reading): number {
  const lines = items.slice(from, to);
  const width = commonWidth(lines);
  const mixesCases = lines.filter(({ letterCase }) => letterCase === 'mixed').length > 1;
  const withTextBeside = lines.filter(({ beside }) => beside).length;
  return lines.reduce((score, item, at) => {
    const isHalf = [lines[at - 1], lines[at + 1]].some((other?: Item) => other?.width === width - item.width);
    const lacksSeparators = item.beside !== undefined && withoutGaps(item.line.text).length === width;
    const isTwoRows =
      item.kind === 'text' && item.width === 2 * width && item.line.text.search(/\s/) === width;
    const off =
      form === 'aligned' || lacksSeparators ? 0 : isHalf || isTwoRows ? 1 : Math.abs(item.width - width);
    const isSeparated = item.isSeparated && model.isSeparated;
    return (
      score +
      weigh({
        evenRow: off === 0,
        // A line alone has nothing to be even with.
        randomLetters:
          item.width > 2 && lines.length > 1
            ? item.randomness / (item.kind === 'text' || item.width === 3 ? 2 : 1)
            : 0,
        separatedLetters: isSeparated,
        nearlyEvenRow: off > 0 && off <= NEAR_WIDTH,
        unevenRow: off > NEAR_WIDTH,
        otherCase:
          !isSeparated &&
          (item.kind === 'text'
            ? item.letterCase !== model.letterCase
            : !mixesCases && !haveOneCase(item, model)),
        otherSpacing: item.isSeparated !== model.isSeparated && item.width > 1,
        otherMargin:
          !isSeparated &&
          (numberingOf(item) !== numberingOf(model) ||
            (item.beside !== undefined && withTextBeside === 1 && lines.length > 2)),
        text: (item.kind === 'text' && !isTwoRows) || item.kind === 'numbers',
      })
    );
  }, 0);
}

/** A grid usually ends where the look of the lines changes. */
function edgeScore(items: readonly Item[], edge: number, step: 1 | -1, isDoubleSpaced: boolean): number {
  const neighbour = edge + step >= 0 ? items.at(edge + step) : undefined;
  if (!neighbour || (items[Math.max(edge, edge + step)].isApart && !isDoubleSpaced)) return 0;
  const row = items[edge];
  const isAlike =
    isWrittenAlike(row, neighbour) ||
    (neighbour.kind === 'text' && neighbour.width === row.width && neighbour.letterCase === row.letterCase);
  const mayBeRow =
    isAlike ||
    (neighbour.width === row.width && neighbour.letterCase !== 'capitalised' && neighbour.kind === row.kind);
  return weigh({
    touchesLikeLine: isAlike && (!isDoubleSpaced || Math.abs(neighbour.width - row.width) <= NEAR_WIDTH / 2),
    leavesLoneLine: mayBeRow && step > 0 && !isDoubleSpaced && startsList(items, edge + 2),
  });
}

/** After a gap, a block of single words or a line of several starts here. */
function startsList(items: readonly Item[], at: number): boolean {
  const item = items.at(at);
  if (!item?.isApart || items.at(at + 1)?.isApart === true) return false;
  return item.kind !== 'text' || (isMarked(item.line) && !isSentence(item.line));
}

/** The first line is spelt like a word, and the rows below it are not. */
function startsWithTitle({ items, marked }: Page, { from, to, model }: Reading): boolean {
  const [first, ...below] = items.slice(from, Math.min(to, from + 6));
  if (first.isSeparated || below.length < 2 || (from > 0 && !first.isApart) || !hasEndsOfWord(first.packed))
    return false;
  const contrast = below.reduce((sum, row) => sum + row.randomness, 0) / below.length - first.randomness;
  const off = Math.abs(first.width - model.width);
  if (off > 0) return off <= NEAR_WIDTH && first.randomness < 0.6 && contrast > 0.3 && first.width > 3;
  const last = items[items.length - 1];
  const hasList =
    !marked && (last.isApart || last.width !== model.width || last.letterCase !== model.letterCase);
  return (
    from === 0 &&
    first.randomness === 0 &&
    contrast > 0.3 &&
    first.width > 4 &&
    (hasList || (below[0].isApart && !below[1].isApart))
  );
}

/** A word that a line would give if it were not a row. */
export interface Candidate {
  readonly word: string;
  /** The index of its line. */
  readonly at: number;
  /** From 0, if any such grid would hold it by chance, to 1. */
  readonly surprise: number;
}

/** Chance is measured against one grid, so that a word counts the same for every reading that finds it. */
export function candidateWords({ items, marked = [] }: Page, rows: readonly Row[]): Candidate[] {
  const sample = rows
    .slice(0, 20)
    .map(({ packed }) => packed.slice(0, 20))
    .join('');
  const letters = sample.replaceAll(EMPTY_CELL, '');
  const places = (DIRECTIONS.length * rows.length * commonWidth(rows) * letters.length) / sample.length;
  const alphabet = new Set(letters).size;
  const bitsALetter = Math.log2(alphabet < 7 && alphabet * 2 < letters.length ? alphabet : USUAL_ALPHABET);
  const candidate = (word: string, at: number): Candidate => {
    const bits = wordLength(word) * bitsALetter - Math.log2(places);
    return { word, at, surprise: Math.min(1, bits / WEIGHTS.foundWord) };
  };
  const wordsOn = (line: Line, at: number): Candidate[] =>
    entriesOf({ ...line, text: line.text.slice(0, WORDS_A_LINE * 12) })
      .flatMap(({ text }) => (/\s/.test(text) ? [text, ...text.split(/\s+/)] : [text]))
      .slice(0, WORDS_A_LINE)
      .map((word) => candidate(word, at));
  const sampled = items.flatMap((item, at) => {
    if (at >= LINES_SAMPLED && at < items.length - LINES_SAMPLED) return [];
    const beside = item.beside?.flatMap((line) => wordsOn(line, -1));
    if (item.isSeparated) return beside ?? [];
    return beside ? [...beside, candidate(item.packed, at)] : wordsOn(item.line, at);
  });
  return [...sampled, ...marked.slice(0, LINES_SAMPLED).flatMap((line) => wordsOn(line, -1))].filter(
    ({ surprise }) => surprise > 0,
  );
}

/** The most that `scoreWords` can give. */
export function mostForWords({ from, to }: Range, candidates: readonly Candidate[]): number {
  const outside = candidates.filter(({ at }) => at < from || at >= to);
  return outside.reduce((sum, { surprise }) => sum + surprise, 0) * WEIGHTS.foundWord;
}

/** The score for the words that the grid holds. `runs` are the lines that could be another grid. */
export function scoreWords(
  items: readonly Item[],
  { from, to, rows }: Reading,
  candidates: readonly Candidate[],
  runs: readonly Range[],
): number {
  // Wrapping would find other words at each height, by chance.
  const isInGrid = gridTest(rows, false);
  const isFound = ({ word, at }: Candidate): boolean => (at < from || at >= to) && isInGrid(word);
  const foundWord = candidates.filter(isFound).reduce((sum, { surprise }) => sum + surprise, 0);
  const isBelowGrid = runs.some(
    (run) => run.to <= from && otherGrid(items.slice(run.from, run.to), rows, isInGrid) === 'puzzle',
  );
  return weigh({ foundWord, belowAnotherGrid: isBelowGrid && rows.length + foundWord });
}

/**
 * Lays out the pages that HTML and PDF share, every sheet and then the answer keys, and words the warnings that any
 * export may give.
 */
import { innerWordTest, occurrences } from '../../core/puzzle';
import { counted, formatNumber, listedUpTo, shortened } from '../../core/wording';
import type { PaperName, Printable, PrintOptions } from '../printable';
import { rounded, svg } from '../svg';
import { MILLIMETRE, moved, type MeasureText, type PrintBlock } from './block';
import { keySheet, puzzleSheet, STYLES, type PageArea, type PageSetup } from './sheet';

export const PAGE_MARGIN = 15 * MILLIMETRE;

export const PAPERS: Readonly<Record<PaperName, PageArea>> = {
  a4: { width: 210 * MILLIMETRE, height: 297 * MILLIMETRE },
  letter: { width: 612, height: 792 },
};

const KEY_GUTTER = 9 * MILLIMETRE;
/** Printed keys are black, since numbered black lines survive any printer or photocopier. */
const inBlack = (): string => '#222';

/** Each cell and each word is an element, and viewers give up long before this many. */
const MOST_ELEMENTS = 1_100_000;

const MOST_NAMED = 5;

interface Pages {
  readonly pages: readonly PrintBlock[];
  readonly notes: readonly string[];
}

/**
 * The area inside the margins, made a little shorter so that rounding never spills onto another page. If no paper
 * is named, it fits both A4 and Letter.
 */
export function printArea(paper: PaperName | undefined): PageArea {
  const { width } = PAPERS[paper ?? 'a4'];
  const { height } = PAPERS[paper ?? 'letter'];
  return { width: width - PAGE_MARGIN * 2, height: height - PAGE_MARGIN * 2 - 2 * MILLIMETRE };
}

export function layOutPages(
  puzzles: readonly Printable[],
  options: PrintOptions,
  measure: MeasureText,
): Pages {
  const setup = { area: printArea(options.paper), style: STYLES.normal, measure, options };
  const style = options.largePrint ? STYLES.large : STYLES.normal;
  const sheets = puzzles.flatMap((puzzle) => puzzleSheet(puzzle, { ...setup, style }, true).pages);
  if (!options.answers) return { pages: sheets, notes: [] };

  const asked = Math.min(options.keysPerPage ?? 1, puzzles.length);
  const noteOn = (perPage: number): string[] =>
    perPage === asked
      ? []
      : [`The keys would be too small at ${asked} to a page, so each page has ${counted(perPage, 'key')}.`];
  for (const perPage of new Set([asked, Math.min(asked, 2)])) {
    const keys = perPage > 1 && tiledKeys(puzzles, setup, perPage);
    if (keys) return { pages: [...sheets, ...keys], notes: noteOn(perPage) };
  }
  const keys = puzzles.flatMap((puzzle) => keySheet(puzzle, setup, inBlack).pages);
  return { pages: [...sheets, ...keys], notes: noteOn(1) };
}

/** Puts several keys on each page, in two rows. Returns `undefined` if any key would be too small to read. */
function tiledKeys(
  puzzles: readonly Printable[],
  setup: PageSetup,
  perPage: number,
): PrintBlock[] | undefined {
  const across = Math.ceil(perPage / 2);
  const { width, height } = setup.area;
  const area = { width: (width - KEY_GUTTER * (across - 1)) / across, height: (height - KEY_GUTTER) / 2 };
  const tiles: PrintBlock[] = [];
  for (const puzzle of puzzles) {
    const { pages, cell } = keySheet(puzzle, { ...setup, area, style: STYLES.small }, inBlack);
    if (pages.length > 1 || cell < STYLES.small.smallestCell - 0.01) return undefined;
    tiles.push(pages[0]);
  }
  const dividers = svg('path', {
    d: `M0 ${rounded(height / 2)}H${rounded(width)}${across > 1 ? `M${rounded(width / 2)} 0V${rounded(height)}` : ''}`,
    fill: 'none',
    stroke: '#bbb',
    'stroke-width': 0.5,
  });
  const placed = tiles.map(({ shapes }, index) => {
    const [row, column] = [Math.floor((index % perPage) / across), (index % perPage) % across];
    return moved(shapes, column * (area.width + KEY_GUTTER), row * (area.height + KEY_GUTTER));
  });
  return Array.from({ length: Math.ceil(tiles.length / perPage) }, (_, page) => ({
    shapes: [dividers, ...placed.slice(page * perPage, (page + 1) * perPage)],
    height,
  }));
}

export function whyUnprintable(puzzles: readonly Printable[]): string | undefined {
  if (puzzles.length === 0) return 'Its grid has errors.';
  const elements = puzzles.reduce((sum, { grid, words }) => sum + grid.cells.length + words.length * 10, 0);
  if (elements <= MOST_ELEMENTS) return undefined;
  return `It would take ${formatNumber(elements)} shapes to draw; the limit is ${formatNumber(MOST_ELEMENTS)}.`;
}

export function noteMissingClues(puzzles: readonly Printable[], { list }: PrintOptions): string[] {
  if (list !== 'clues') return [];
  const bare = [
    ...new Set(puzzles.flatMap(({ words, clues }) => words.filter((_, index) => !clues?.[index]))),
  ];
  const named = listedUpTo(MOST_NAMED, bare, (word) => `"${shortened(word)}"`);
  return bare.length > 0
    ? [`There is no clue for ${named}, so ${bare.length === 1 ? 'the word is' : 'the words are'} printed.`]
    : [];
}

/** Warns about the first few words that a solver would not find, or would find twice. */
export function wordWarnings(puzzles: readonly Printable[]): string[] {
  const warnings = puzzles.flatMap(({ grid, rules, words, matches, number }) => {
    const isInner = innerWordTest(grid, matches);
    const place = number === undefined ? 'the grid' : `grid ${number}`;
    return matches.flatMap((found, index) => {
      if (found.count === 0) return `${shortened(words[index])} is listed, but is not in ${place}.`;
      const isRepeated = occurrences(grid, rules, found.placements, 2).length > 1 && !isInner(found);
      return isRepeated ? `${shortened(words[index])} is in ${place} more than once.` : [];
    });
  });
  const more = warnings.length - MOST_NAMED;
  return more > 0 ? [...warnings.slice(0, MOST_NAMED), `And ${counted(more, 'more word')}.`] : warnings;
}

/** The pages that HTML and PDF both show: every sheet, and then the keys. */
import { counted } from '../../core/wording';
import type { PaperName, Printable, PrintOptions } from '../printable';
import { rounded, svg } from '../svg';
import { MILLIMETRE, moved, type PrintBlock } from './block';
import type { Measure } from './column';
import { keySheet, puzzleSheet, STYLES, type PageArea, type PageSetup } from './sheet';

export const PAGE_MARGIN = 15 * MILLIMETRE;

export const PAPERS: Readonly<Record<PaperName, PageArea>> = {
  a4: { width: 210 * MILLIMETRE, height: 297 * MILLIMETRE },
  letter: { width: 612, height: 792 },
};

const KEY_GUTTER = 9 * MILLIMETRE;
/** Black lines with numbers survive any printer and any photocopier. */
const inBlack = (): string => '#222';

export interface Pages {
  readonly pages: readonly PrintBlock[];
  readonly notes: readonly string[];
}

/** Inside the margins, and a little shorter, so that rounding never spills onto another page. With no paper named, it fits both. */
export function printArea(paper: PaperName | undefined): PageArea {
  const { width } = PAPERS[paper ?? 'a4'];
  const { height } = PAPERS[paper ?? 'letter'];
  return { width: width - PAGE_MARGIN * 2, height: height - PAGE_MARGIN * 2 - 2 * MILLIMETRE };
}

export function layOutPages(puzzles: readonly Printable[], options: PrintOptions, measure: Measure): Pages {
  const setting = { area: printArea(options.paper), style: STYLES.normal, measure, options };
  const style = options.largePrint ? STYLES.large : STYLES.normal;
  const sheets = puzzles.flatMap((puzzle) => puzzleSheet(puzzle, { ...setting, style }, true).pages);
  if (!options.answers) return { pages: sheets, notes: [] };

  const asked = Math.min(options.keysPerPage ?? 1, puzzles.length);
  const noteOn = (perPage: number): string[] =>
    perPage === asked
      ? []
      : [`The keys would be too small at ${asked} to a page, so each page has ${counted(perPage, 'key')}.`];
  for (const perPage of new Set([asked, Math.min(asked, 2)])) {
    const keys = perPage > 1 && tiledKeys(puzzles, setting, perPage);
    if (keys) return { pages: [...sheets, ...keys], notes: noteOn(perPage) };
  }
  const keys = puzzles.flatMap((puzzle) => keySheet(puzzle, setting, inBlack).pages);
  return { pages: [...sheets, ...keys], notes: noteOn(1) };
}

/** In two rows, or nothing if any key would be too small to read. */
function tiledKeys(puzzles: readonly Printable[], setting: PageSetup, perPage: number): PrintBlock[] | undefined {
  const across = Math.ceil(perPage / 2);
  const { width, height } = setting.area;
  const area = { width: (width - KEY_GUTTER * (across - 1)) / across, height: (height - KEY_GUTTER) / 2 };
  const tiles: PrintBlock[] = [];
  for (const puzzle of puzzles) {
    const { pages, cell } = keySheet(puzzle, { ...setting, area, style: STYLES.small }, inBlack);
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

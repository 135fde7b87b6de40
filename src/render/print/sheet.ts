/** One puzzle as a sheet to solve, or as its key: a heading, the grid as large as there is room for, and the list. */
import { arrowsOf } from '../../core/direction';
import { areMostRightToLeft } from '../../core/letters';
import { gridPicture, type GridPicture } from '../grid-picture';
import { inPrintCase, type Printable, type PrintOptions } from '../printable';
import { CELL, TEXT_SIZES } from '../spacing';
import { group, rounded } from '../svg';
import { Column, gap, heightOf, MILLIMETRE, stacked, type MeasureText, type PrintBlock } from './block';
import { instructionLines, messageBoxes, nameLine, titleBlock } from './heading';
import { ColumnedList, keyList, sheetList, type EntryList } from './list';

export interface PageArea {
  readonly width: number;
  readonly height: number;
}

/** The font sizes and cell sizes of a sheet, in points. */
export interface SheetStyle {
  readonly title: number;
  /** The font sizes to try for the list. It takes the first that leaves enough room for the grid. */
  readonly text: readonly number[];
  readonly largestCell: number;
  /** Rather than make the cells smaller than this, the list gets a smaller font, and then moves to another page. */
  readonly smallestCell: number;
}

export const STYLES = {
  normal: { title: 22, text: [11, 10, 9], largestCell: 16 * MILLIMETRE, smallestCell: 7 * MILLIMETRE },
  large: { title: 24, text: [14], largestCell: 20 * MILLIMETRE, smallestCell: 9.5 * MILLIMETRE },
  small: { title: 11, text: [8, 7, 6], largestCell: 9 * MILLIMETRE, smallestCell: 3.6 * MILLIMETRE },
} as const satisfies Record<string, SheetStyle>;

/** A list of several pages starts under the grid only if this share of the page's height is free there. */
const FAIR_SHARE = 0.25;

export interface PageSetup {
  readonly area: PageArea;
  readonly style: SheetStyle;
  readonly measure: MeasureText;
  readonly options: PrintOptions;
}

interface Sheet {
  /** There is more than one page if the list doesn't fit under the grid. */
  readonly pages: readonly PrintBlock[];
  /** The side of a cell, in points. */
  readonly cell: number;
}

interface SheetParts {
  readonly above: readonly PrintBlock[];
  readonly picture: GridPicture;
  readonly below: readonly PrintBlock[];
  readonly list: EntryList;
}

/** `forPaper` adds a line for the solver's name. */
export function puzzleSheet(puzzle: Printable, setup: PageSetup, forPaper: boolean): Sheet {
  const page = columnFor(puzzle, setup);
  const { options, style } = setup;
  const [size] = style.text;
  return paginate(puzzle, setup, {
    above: [
      ...(forPaper ? nameLine(puzzle, page, size) : []),
      ...instructionLines(puzzle, page, size, options),
    ],
    picture: gridPicture(puzzle, { ...options, answers: false }),
    below: messageBoxes(puzzle.message ?? [], page, size),
    list: sheetList(puzzle, options),
  });
}

export function keySheet(puzzle: Printable, setup: PageSetup, colourOf?: (word: number) => string): Sheet {
  const page = columnFor(puzzle, setup);
  const { options, style } = setup;
  const [size] = style.text;
  const textSize = style === STYLES.small ? TEXT_SIZES.large : undefined;
  const picture = gridPicture(puzzle, { ...options, answers: true, largePrint: false, textSize }, colourOf);
  const message =
    puzzle.message &&
    `Message: ${inPrintCase(puzzle.message.map((word) => word.join('')).join(' '), options)}`;
  return paginate(puzzle, setup, {
    above: [
      page.line(`Answers ${arrowsOf(puzzle.rules.directions)}`, { size }),
      ...(message ? page.lines(message, { size }) : []),
    ],
    picture,
    below: [],
    list: keyList(puzzle, options, picture.colours),
  });
}

/** Chooses the grid's scale and the list's font size, and breaks the sheet into pages. */
function paginate(puzzle: Printable, setup: PageSetup, { above, picture, below, list }: SheetParts): Sheet {
  const { area, style } = setup;
  const page = columnFor(puzzle, setup);
  const title = titleBlock(puzzle, page, style.title);
  const space = style.text[0];
  const room = area.height - heightOf([title, ...above, ...below]) - space * 2;

  const widest = Math.min(area.width / picture.width, style.largestCell / CELL);
  // If a long note takes most of the first page, the grid is sized for the next page.
  const tallest = (room > area.height / 3 ? room : area.height - title.height - space * 3) / picture.height;
  const least = Math.min(widest, tallest, style.smallestCell / CELL);
  const listRoom = room - least * picture.height;
  const sized = (size: number): ColumnedList => new ColumnedList(list, page, size);
  const size = style.text.find((tried) => sized(tried).heightWithin(listRoom) < Infinity);
  const entries = sized(size ?? style.text[0]);
  // A list that can't share the grid's page gets a page of its own, so that the grid can be large and no clue is
  // stranded. One that needs several pages anyway starts under the grid, if a fair part of it fits there.
  const pageRoom = area.height - title.height - space;
  const startsOverleaf =
    size === undefined && (entries.heightWithin(pageRoom) < Infinity || listRoom < area.height * FAIR_SHARE);
  const scale = startsOverleaf
    ? Math.min(widest, tallest)
    : size === undefined
      ? least
      : Math.min(widest, (room - entries.heightWithin(listRoom)) / picture.height);

  const pages = [[title]];
  const roomLeft = (): number => area.height - heightOf(pages[pages.length - 1]) + 0.01;
  for (const block of [...above, gridBlock(picture, scale, area.width, space), ...below]) {
    if (block.height > roomLeft()) pages.push([title, gap(space)]);
    pages[pages.length - 1].push(block);
  }
  if (!startsOverleaf) pages[pages.length - 1].push(entries.take(roomLeft()));
  const evenRoom = entries.evenHeight(pageRoom);
  while (!entries.isDone) {
    const rest = entries.take(evenRoom);
    // An entry that is taller than a page overflows a page of its own, rather than being dropped.
    pages.push([title, gap(space), rest.height > 0 ? rest : entries.take(Infinity)]);
  }
  return { pages: pages.map(stacked), cell: scale * CELL };
}

function columnFor({ words }: Printable, { area, measure }: PageSetup): Column {
  return new Column(area.width, measure, areMostRightToLeft(words));
}

function gridBlock(
  { shapes, spacing: { margin }, width, height }: GridPicture,
  scale: number,
  room: number,
  space: number,
): PrintBlock {
  const [x, y] = [(room - width * scale) / 2 + margin * scale, space + margin * scale];
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${scale.toPrecision(4)})`;
  return {
    shapes: [group({ transform, role: 'img', 'aria-label': 'Letter grid' }, shapes)],
    height: height * scale + space * 2,
  };
}

import { characters } from '../core/letters';
import { FONT, gridPicture } from './grid-picture';
import { hueOf } from './palette';
import { inPrintCase, instructionsFor, titleOf, type Printable, type PrintOptions } from './printable';
import { group, svg, toMarkup, type SvgNode } from './svg';
import { tag } from './tags';

interface Block {
  readonly shapes: readonly SvgNode[];
  readonly width: number;
  readonly height: number;
}

const PADDING = 20;
const FONT_SIZES = { title: 24, instructions: 14, word: 15 };
const LINE = 25;
const LABEL_ROOM = 26;

/** There is no font to measure with, so this errs on the wide side. East Asian letters are square. */
function widthOf(text: string, fontSize: number): number {
  const widthInEms = (character: string): number =>
    character >= '\u1100' ? 1.05 : /\p{Lu}/u.test(character) ? 0.76 : 0.58;
  return characters(text).reduce((sum, character) => sum + widthInEms(character), 0) * fontSize;
}

function colourOf(word: number): string {
  return hueOf(word).onLight;
}

function textLine(text: string, fontSize: number, weight?: number): Block {
  const shapes = [
    svg('text', { x: PADDING / 2, y: fontSize, 'font-size': fontSize, 'font-weight': weight }, text),
  ];
  return { shapes, width: widthOf(text, fontSize) + PADDING, height: fontSize * 1.6 };
}

function wordList({ words, matches }: Printable, options: PrintOptions, room: number): Block {
  const indent = options.answers ? LABEL_ROOM : 0;
  const texts = words.map(
    (word, index) =>
      inPrintCase(word, options) + (options.answers && matches[index].count === 0 ? ' (not found)' : ''),
  );
  const narrowest =
    texts.reduce((widest, text) => Math.max(widest, widthOf(text, FONT_SIZES.word)), 0) + indent + PADDING;
  const columns = Math.max(1, Math.floor(room / narrowest));
  const perColumn = Math.ceil(texts.length / columns);
  const shapes = texts.flatMap((text, index) => {
    const x = PADDING / 2 + (Math.floor(index / perColumn) * room) / columns;
    const y = ((index % perColumn) + 1) * LINE;
    const label = group({ color: colourOf(index) }, [
      tag('label', String(index + 1), { x: x + 9, y: y - 5 }),
    ]);
    return [
      ...(options.answers ? [label] : []),
      svg('text', { x: x + indent, y, 'font-size': FONT_SIZES.word }, text),
    ];
  });
  return { shapes, width: narrowest, height: perColumn * LINE + PADDING };
}

function blocksOf(puzzle: Printable, title: string, options: PrintOptions): Block[] {
  const { shapes, margin, width, height } = gridPicture(puzzle, options, colourOf);
  const above = [
    textLine(title, FONT_SIZES.title, 700),
    ...instructionsFor(puzzle.rules)
      .split(/(?<=\.) /)
      .map((sentence) => textLine(sentence, FONT_SIZES.instructions)),
    { shapes: [group({ transform: `translate(${margin} ${margin})` }, shapes)], width, height },
  ];
  return [...above, wordList(puzzle, options, Math.max(...above.map((block) => block.width)))];
}

/** A picture on white that needs nothing else. Several puzzles go one below another. */
export function exportSvg(puzzles: readonly Printable[], options: PrintOptions): string {
  const blocks = puzzles.flatMap((puzzle, index) =>
    blocksOf(puzzle, titleOf(puzzle, index, puzzles.length), options),
  );
  const width = Math.ceil(blocks.reduce((widest, block) => Math.max(widest, block.width), 0)) + PADDING * 2;
  let top = PADDING;
  const stacked = blocks.map(({ shapes, height }) => {
    const placed = group({ transform: `translate(${PADDING} ${top})` }, shapes);
    top += Math.ceil(height);
    return placed;
  });
  const size = { width, height: top };
  const picture = svg(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: `0 0 ${width} ${top}`, role: 'img' },
    svg('title', {}, puzzles.length === 1 ? titleOf(puzzles[0], 0, 1) : 'Word searches'),
    svg('rect', { ...size, fill: '#fff' }),
    group({ 'font-family': FONT, fill: '#111' }, stacked),
  );
  return `${toMarkup(picture)}\n`;
}

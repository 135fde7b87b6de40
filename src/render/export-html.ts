import { STEPS } from '../core/direction';
import { characters } from '../core/letters';
import { CELL } from './geometry';
import { gridPicture } from './grid-picture';
import { PRINT_STYLE, SHEET } from './print-style';
import { inPrintCase, instructionsFor, titleOf, type Printable, type PrintOptions } from './printable';
import { escapeText, rounded, svg, toMarkup } from './svg';

/**
 * In millimetres. Text is measured by estimate, since there is no font to ask. A list that would
 * squeeze the grid below `shortestGrid` runs on to another page instead.
 */
const TYPE = {
  normal: { letter: 2.75, line: 6.3, largestCell: 16, shortestGrid: 115 },
  large: { letter: 3.4, line: 7, largestCell: 20, shortestGrid: 145 },
};
const TITLE = { lettersALine: 24, line: 9.4 };
const GAPS = 14;
const MOST_COLUMNS = 5;

function listItem({ words, matches }: Printable, index: number, options: PrintOptions): string {
  const word = `<bdi>${escapeText(inPrintCase(words[index], options))}</bdi>`;
  if (!options.answers) return `<li><i></i>${word}</li>`;
  const first = matches[index].placements.at(0);
  return `<li><b>${index + 1}</b><span>${word} ${first ? STEPS[first.direction].arrow : '(not found)'}</span></li>`;
}

/** One page: the puzzle to solve, or with `answers` its key. */
function sheet(puzzle: Printable, title: string, options: PrintOptions): string {
  const type = TYPE[options.largePrint ? 'large' : 'normal'];
  const instructions = instructionsFor(puzzle.rules);
  const longest = puzzle.words.reduce((most, word) => Math.max(most, characters(word).length), 0);
  const columnWidth = (longest + (options.answers ? 5.5 : 4)) * type.letter;
  const columns = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(SHEET.width / columnWidth)));
  const textLines =
    Math.ceil(puzzle.words.length / columns) +
    Math.ceil((instructions.length * type.letter * 0.75) / SHEET.width);
  const room =
    SHEET.height - GAPS - Math.ceil(title.length / TITLE.lettersALine) * TITLE.line - textLines * type.line;

  // Black capsules with numbers survive any printer and any photocopier.
  const { shapes, margin, width, height } = gridPicture(puzzle, options, () => '#222');
  const scale = Math.min(
    SHEET.width / width,
    Math.max(room, type.shortestGrid) / height,
    type.largestCell / CELL,
  );
  const size = { width: `${rounded(width * scale)}mm`, height: `${rounded(height * scale)}mm` };
  const viewBox = [-margin, -margin, width, height].map(rounded).join(' ');
  return [
    options.largePrint ? '<section class="large">' : '<section>',
    `<header><h1 dir="auto">${escapeText(title)}</h1>`,
    options.answers ? '<span class="key">Answers</span></header>' : '<span class="name">Name</span></header>',
    `<p>${instructions}</p>`,
    toMarkup(svg('svg', { ...size, viewBox, role: 'img', 'aria-label': 'Letter grid' }, ...shapes)),
    `<ul style="column-count: ${columns}">${puzzle.words.map((_, index) => listItem(puzzle, index, options)).join('')}</ul>`,
    '</section>',
  ].join('\n');
}

/** One self-contained file: a page for each puzzle, then with `answers` a page for each key. */
export function exportHtml(puzzles: readonly Printable[], options: PrintOptions): string {
  const sheets = (answers: boolean): string[] =>
    puzzles.map((puzzle, index) =>
      sheet(puzzle, titleOf(puzzle, index, puzzles.length), {
        ...options,
        answers,
        largePrint: options.largePrint && !answers,
      }),
    );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(puzzles.length === 1 ? titleOf(puzzles[0], 0, 1) : 'Word searches')}</title>
<style>${PRINT_STYLE}</style>
</head>
<body>
${[...sheets(false), ...(options.answers ? sheets(true) : [])].join('\n')}
</body>
</html>
`;
}

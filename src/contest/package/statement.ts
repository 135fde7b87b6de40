/** The parts of a package that people read: a draft of the statement in LaTeX, which states the rules exactly, and `problem.yaml`. */
import { NO_LIMIT, type Bounds, type Contest } from '../../core/contest';
import { DIRECTIONS, isDiagonal, STEPS, type Direction } from '../../core/direction';
import { formatNumber, listed } from '../../core/wording';
import { templateParts } from '../../format/reports/report';

export const FIGURE_NAME = 'sample.pdf';

/** A figure of more cells than this takes as much of the page as it can. */
const LARGEST_UNSCALED_FIGURE = { rows: 12, columns: 12 };
/** A judge's default limit on output, in MiB. Kattis warns of an answer that takes more than half of it. */
const USUAL_OUTPUT_LIMIT = 8;

const LATEX_SYMBOLS: Readonly<Partial<Record<string, string>>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  "'": '\\textquotesingle{}',
  '↖': '{$\\nwarrow$}',
  '↗': '{$\\nearrow$}',
  '↘': '{$\\searrow$}',
  '↙': '{$\\swarrow$}',
};

/** pdfLaTeX stops at any character that it has no glyph for. It can print these: most Latin letters, some punctuation, and arrows. */
const NO_GLYPH = /[^ -~\xa1-\xac\xae-\u017eȘ-ț–—‘’‚“”„†‡•…€™←↑→↓↖↗↘↙]|[ĦħĸĿŀŉŦŧ]/gu;
const VARIABLES: Readonly<Record<string, string>> = {
  puzzle: '$k$',
  word: '$w$',
  row: '$r$',
  column: '$c$',
  endRow: "$r'$",
  endColumn: "$c'$",
  direction: '$d$',
};

/** `figure` is the size of the grid that the figure shows, if there is a figure. */
export function writeStatement(contest: Contest, figure?: { rows: number; columns: number }): string {
  const name = problemNameOf(contest);
  // Kattis takes the name from this comment, and warns of one with `\` or `$`. Their full-width forms look the same.
  const plainName = name.replaceAll('\\', '\uff3c').replaceAll('$', '\uff04');
  return `${[
    paragraph(`\\problemname{${escapeLatex(name)}}`, `%% plainproblemname: ${plainName}`),
    ...describeTask(contest),
    ...(figure ? [describeFigure(figure)] : []),
    '\\section*{Input}',
    ...describeInput(contest),
    '\\section*{Output}',
    ...describeOutput(contest),
  ].join('\n\n')}\n`;
}

export function writeProblemYaml(contest: Contest, uuid: string, largestAnswerBytes: number): string {
  // A JSON string is a YAML string too, once the few characters that YAML refuses are escaped.
  const name = JSON.stringify(problemNameOf(contest)).replace(
    /[\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16)}`,
  );
  const outputLimit = Math.ceil((largestAnswerBytes * 2) / 1024 ** 2);
  return `${paragraph(
    `name: ${name}`,
    `uuid: ${uuid}`,
    '# Put your contest and your own name here. The licence "permission" grants nobody else any rights.',
    'source: Unnamed contest',
    'rights_owner: The author of the problem',
    'license: permission',
    outputLimit > USUAL_OUTPUT_LIMIT && `limits:\n  output: ${outputLimit}`,
  )}\n`;
}

/** Whether the statement has to show some of the contest's wording by its code points. */
export function lacksGlyphs(contest: Contest): boolean {
  const { heading, found, absent, directionNames } = contest.output;
  const wording = [
    problemNameOf(contest),
    heading,
    found,
    contest.absentWords ? absent : '',
    ...Object.values(directionNames),
  ];
  return wording.join('').search(NO_GLYPH) >= 0;
}

function describeTask({
  directions,
  wrap,
  laps,
  letters,
  absentWords,
  severalPlacements,
}: Contest): string[] {
  const names = listed(directions.map(directionName), 'or');
  const ways =
    directions.length === 1
      ? `Every word runs ${names}.`
      : `A word may run ${names}${directions.length < DIRECTIONS.length ? ', and in no other direction' : ''}.`;
  const wrapping = [
    'The grid wraps around: a step past the last column leads to the first column, a step past the last row leads to the first row, and likewise the other way.',
    directions.some(isDiagonal) &&
      'A diagonal step changes both the row and the column, and each of them wraps on its own.',
    laps === false
      ? 'A word may cross the edges, but it may not use any cell twice.'
      : 'A word may go all the way around, even several times, and so use a cell more than once.',
  ];
  const order = listed(directions.map(directionName), 'and then');
  return [
    paragraph(
      'In a word search, words are hidden in a rectangular grid of letters.',
      'Given the grid and a list of words, your task is to find each word.',
    ),
    paragraph(
      'A word starts in some cell and runs in a straight line, with one letter in each cell and no cell skipped.',
      ways,
      ...(wrap ? wrapping : ['A word must lie inside the grid: it does not wrap around at the edges.']),
      'Different words may share cells.',
      letters === 'any' && 'An uppercase letter and its lowercase form count as the same letter.',
    ),
    paragraph(
      'A \\emph{placement} of a word is a starting cell and a direction from which the word can be read.',
      severalPlacements
        ? `A word may have several placements${absentWords ? ', or none' : ', and has at least one'}.`
        : `Every word has ${absentWords ? 'at most' : 'exactly'} one placement, and no word is a palindrome.`,
      severalPlacements &&
        'Of several placements, you must report the one that starts in the topmost row, and of those the one that starts in the leftmost column.',
      severalPlacements &&
        directions.length > 1 &&
        `If that still leaves several, prefer the directions in this order: ${order}.`,
    ),
  ];
}

function describeInput({ puzzles, rows, columns, words, wordLength, letters }: Contest): string[] {
  const alphabet = {
    upper: 'uppercase letters \\texttt{A}--\\texttt{Z}',
    lower: 'lowercase letters \\texttt{a}--\\texttt{z}',
    any: 'letters \\texttt{A}--\\texttt{Z} and \\texttt{a}--\\texttt{z}',
  }[letters];
  return [
    paragraph(
      `The first line contains an integer $t$ (${inequality('t', puzzles)}), the number of puzzles.`,
      'Each puzzle then consists of:',
      '\\begin{itemize}',
      `\\item A line with two integers $n$ and $m$ (${inequality('n', rows)}, ${inequality('m', columns)}), the numbers of rows and columns.`,
      '\\item $n$ lines of $m$ letters each, with no spaces: the rows of the grid, from top to bottom.',
      `\\item A line with an integer $s$ (${inequality('s', words)}), the number of words.`,
      `\\item $s$ lines, each with one word of $\\ell$ letters (${inequality('\\ell', wordLength)}).`,
      '\\end{itemize}',
      `The grid and the words consist only of the ${alphabet}.`,
      `No word is listed twice in one puzzle${letters === 'any' ? ', even in another case' : ''}.`,
    ),
  ];
}

function describeOutput({ output, directions, absentWords }: Contest): string[] {
  const { heading, found, absent, directionNames, countFrom, blankLine } = output;
  const names = directions.map(
    (code) => `${literal(directionNames[code] ?? code)} for ${directionName(code)}`,
  );
  const meanings: Readonly<Record<string, string>> = {
    puzzle: 'the number of the puzzle, counted from $1$',
    word: 'the word, exactly as it is given in the list',
    row: 'the row of its first letter',
    column: 'the column of its first letter',
    endRow: 'the row of its last letter',
    endColumn: 'the column of its last letter',
    direction: 'its direction',
  };
  const explained = (template: string): (string | false)[] => {
    const used = new Set(templateParts(template).filter((_, index) => index % 2 === 1));
    const clauses = [...used].map((placeholder) => `${VARIABLES[placeholder]} is ${meanings[placeholder]}`);
    return [
      outputLine(template),
      used.size > 0 && `where ${clauses.join('; ')}.`,
      used.has('direction') && `Write the direction as ${listed(names)}.`,
      [...used].some((placeholder) => /row|column/i.test(placeholder)) &&
        `Rows are numbered from $${countFrom}$ at the top, and columns from $${countFrom}$ at the left.`,
    ];
  };
  return [
    heading === null
      ? 'Answer the puzzles in the order given, with no heading.'
      : paragraph('For each puzzle, in the order given, first output the line', ...explained(heading)),
    paragraph(
      `${heading === null ? 'For' : 'Then, for'} each word of the puzzle, in the order of its list, output the line`,
      ...explained(found),
    ),
    ...(absentWords
      ? [paragraph('For a word that has no placement, output instead the line', ...explained(absent))]
      : []),
    {
      after: 'Output an empty line after each puzzle.',
      between: 'Output an empty line between two puzzles, but not after the last one.',
      none: 'Do not output any empty lines.',
    }[blankLine],
  ];
}

function describeFigure({ rows, columns }: { rows: number; columns: number }): string {
  const isLarge = rows > LARGEST_UNSCALED_FIGURE.rows || columns > LARGEST_UNSCALED_FIGURE.columns;
  // Kattis turns only a width into a size for the web page.
  const share = isLarge ? 0.9 : (columns + 2) / 18;
  const width = Math.min(share, (0.9 * (columns + 2)) / (rows + 2));
  return paragraph(
    '\\begin{figure}[h]',
    '\\centering',
    `\\includegraphics[width=${width.toFixed(2)}\\textwidth]{${FIGURE_NAME}}`,
    '\\caption{The first puzzle of the sample. The words are numbered in the order of the list.}',
    '\\end{figure}',
  );
}

/** Escapes users' text for LaTeX. `И` becomes `[U+0418]`, and an empty group keeps `--` from joining into a dash. */
export function escapeLatex(text: string): string {
  return text
    .replace(/[\\~^<>|`'#$%&_{}↖↗↘↙]/g, (mark) => LATEX_SYMBOLS[mark] ?? `\\${mark}`)
    .replace(/([-,])(?=\1)/g, '$1{}')
    .replace(NO_GLYPH, (character) => {
      const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
      return `{[}U+${code.padStart(4, '0')}{]}`;
    });
}

function problemNameOf({ name }: Contest): string {
  return name?.trim() ?? 'Word Search';
}

/** Sets text in a fixed-width font, and keeps every space. */
function literal(text: string): string {
  return `\\texttt{${escapeLatex(text).replaceAll(' ', '~')}}`;
}

/** A line of the output, set apart, with a variable for each placeholder. */
function outputLine(template: string): string {
  // Even where there is no text, an empty group parts two variables, since `$$` would start a display.
  const parts = templateParts(template).map((part, index) =>
    index % 2 === 1 ? VARIABLES[part] : part === '' ? '{}' : literal(part),
  );
  return `\\begin{quote}\n${parts.join('').replace(/^\{\}|\{\}$/g, '')}\n\\end{quote}`;
}

function inequality(variable: string, { min, max }: Bounds): string {
  const [least, most] = [min, max].map((bound) => formatNumber(bound).replaceAll(',', '\\,'));
  if (min === max) return `$${variable} = ${least}$`;
  return max === NO_LIMIT ? `$${variable} \\ge ${least}$` : `$${least} \\le ${variable} \\le ${most}$`;
}

function directionName(direction: Direction): string {
  return STEPS[direction].name;
}

/** Puts each sentence on its own line, which keeps the diffs of a statement easy to read. */
function paragraph(...sentences: readonly (string | false)[]): string {
  return sentences.filter((sentence) => sentence !== false).join('\n');
}

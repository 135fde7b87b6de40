/**
 * Writes a package's validator and solutions. Their sources are in `media/package`, where they run as they are for the
 * default contest. Here each becomes one file: the search that it imports is pasted in, and its constants are set from the
 * rules.
 */
import { NO_LIMIT, type Bounds, type Contest } from '../../core/contest';
import { DIRECTIONS, STEPS, type Direction } from '../../core/direction';
import { wrapIndex } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';
import { templateParts } from '../../format/reports/report';

export const PROGRAM_SOURCES = [
  'validate.py',
  'solution.py',
  'plain_search.py',
  'automaton.py',
  'solution.cpp',
  'plain_search.h',
  'automaton.h',
  'bugs.diff',
] as const;

type SourceName = (typeof PROGRAM_SOURCES)[number];

export type ProgramSources = Readonly<Record<SourceName, string>>;

/**
 * The plain search tries every cell, and is the easiest to follow. Large rules need the automaton, which looks for all words
 * at once.
 */
export type SearchMethod = 'plain_search' | 'automaton';

/** If the rules allow more cells than this, a test that the setter adds could easily be too slow for the plain search. */
const MOST_CELLS_FOR_PLAIN_SEARCH = 2500;
/** This many steps take about a second in Python. */
const MOST_PLAIN_STEPS = 4_000_000;
/** In Python, starting to read from a cell costs about as much as this many letters. */
const STEPS_TO_START = 3;

/** The build copies the sources to `dist/`, which both the extension and the npm package ship. */
export function distNameOf(source: SourceName): string {
  return `package-${source}`;
}

export async function loadProgramSources(
  readFromDist: (name: string) => Promise<Uint8Array>,
): Promise<ProgramSources> {
  const entries = PROGRAM_SOURCES.map(async (name) => [
    name,
    new TextDecoder('utf-8').decode(await readFromDist(distNameOf(name))),
  ]);
  return Object.fromEntries(await Promise.all(entries)) as ProgramSources;
}

/** Chooses the plain search if it is quick on every test, even with a bug that makes it wrap and try all directions. */
export function searchFor({ rows, columns }: Contest, tests: readonly (readonly Puzzle[])[]): SearchMethod {
  const isSmall = rows.max * columns.max <= MOST_CELLS_FOR_PLAIN_SEARCH;
  return isSmall && tests.every(isQuickForPlainSearch) ? 'plain_search' : 'automaton';
}

export function writeValidator(sources: ProgramSources, contest: Contest): string {
  return pythonProgram(sources['validate.py'], sources['automaton.py'], contest, {
    PUZZLES: pythonBounds(contest.puzzles),
    ROWS: pythonBounds(contest.rows),
    COLUMNS: pythonBounds(contest.columns),
    WORDS: pythonBounds(contest.words),
    WORD_LENGTH: pythonBounds(contest.wordLength),
    LETTERS: pythonString({ upper: 'A-Z', lower: 'a-z', any: 'A-Za-z' }[contest.letters]),
    ABSENT_WORDS: contest.absentWords ? 'True' : 'False',
    SEVERAL_PLACEMENTS: contest.severalPlacements ? 'True' : 'False',
  });
}

/** `bug` names one of the changes in `bugs.diff`. */
export function writePythonSolution(
  sources: ProgramSources,
  contest: Contest,
  search: SearchMethod,
  bug?: string,
): string {
  const { heading, found, absent, directionNames, countFrom, blankLine } = contest.output;
  const source = bug === undefined ? sources['solution.py'] : withBug(sources, bug);
  const names = Object.entries(directionNames).map((entry) => entry.map(pythonString).join(': '));
  return pythonProgram(source, sources[`${search}.py`], contest, {
    HEADING: heading === null ? 'None' : pythonTemplate(heading),
    FOUND: pythonTemplate(found),
    ABSENT: pythonTemplate(absent),
    DIRECTION_NAMES: `{${names.join(', ')}}`,
    COUNT_FROM: String(countFrom),
    BLANK_LINE: pythonString(blankLine),
  });
}

export function writeCppSolution(sources: ProgramSources, contest: Contest, search: SearchMethod): string {
  const { heading, found, absent, directionNames, countFrom, blankLine } = contest.output;
  const direction = (code: Direction): string =>
    `{${STEPS[code].down}, ${STEPS[code].right}, ${cppString(directionNames[code] ?? code)}}`;
  const constants = {
    DIRECTIONS: `{${contest.directions.map(direction).join(', ')}}`,
    WRAPS: contest.wrap,
    REUSES_CELLS: contest.wrap && contest.laps !== false,
    COUNT_FROM: countFrom,
    BLANK_LINE_BETWEEN: blankLine !== 'none',
    BLANK_LINE_AT_END: blankLine === 'after',
  };
  let source = replacing(sources['solution.cpp'], '#include "plain_search.h"\n', sources[`${search}.h`]);
  for (const [name, value] of Object.entries(constants))
    source = replacing(source, new RegExp(`(?<=^const \\S+ ${name} = ).*`, 'm'), `${value};`);
  for (const [name, template] of Object.entries({ Heading: heading, Found: found, Absent: absent }))
    source = replacing(
      source,
      new RegExp(`(?<=^void print${name}\\(.*\\n {4}).*`, 'm'),
      cppPrintStatement(template),
    );
  return source;
}

/** Simulates the plain search, and counts its steps. */
function isQuickForPlainSearch(puzzles: readonly Puzzle[]): boolean {
  let steps = 0;
  for (const { grid, words } of puzzles) {
    const { rows, columns, cells } = grid;
    for (const word of words.map((typed) => typed.toUpperCase())) {
      // Passing over a cell is far cheaper than reading a letter.
      steps += cells.length / 4;
      for (let start = cells.indexOf(word[0]); start >= 0; start = cells.indexOf(word[0], start + 1)) {
        const row = Math.floor(start / columns);
        for (const direction of DIRECTIONS) {
          const { down, right } = STEPS[direction];
          let read = 1;
          while (
            word[read] ===
            cells[wrapIndex(row + down * read, rows) * columns + wrapIndex(start + right * read, columns)]
          )
            read++;
          steps += STEPS_TO_START + read;
        }
      }
      if (steps > MOST_PLAIN_STEPS) return false;
    }
  }
  return true;
}

/** Replaces the first match, and throws if there is none. `replacement` is literal text, even if it holds `$&`. */
function replacing(source: string, pattern: RegExp | string, replacement: string): string {
  const matches = typeof pattern === 'string' ? source.includes(pattern) : pattern.test(source);
  if (!matches) throw new Error(`A package's source has no ${String(pattern)}.`);
  return source.replace(pattern, () => replacement);
}

/** Quotes text for Python. Invisible and bidirectional control characters are escaped too, so that the source reads as it runs. */
function pythonString(text: string): string {
  return JSON.stringify(text).replace(
    /\p{Cf}/gu,
    (mark) => `\\U${(mark.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`,
  );
}

/** Quotes a template for Python's `str.format`, which needs literal braces doubled. */
function pythonTemplate(template: string): string {
  const parts = templateParts(template).map((part, index) =>
    index % 2 === 1 ? `{${part}}` : part.replace(/[{}]/g, '$&$&'),
  );
  return pythonString(parts.join(''));
}

function pythonBounds({ min, max }: Bounds): string {
  return `(${min}, ${max === NO_LIMIT ? 'None' : max})`;
}

function pythonProgram(
  source: string,
  search: string,
  { directions, wrap, laps }: Contest,
  constants: Readonly<Record<string, string>>,
): string {
  return Object.entries({
    DIRECTIONS: `[${directions.map(pythonString).join(', ')}]`,
    WRAP: pythonString(!wrap ? 'off' : laps === false ? 'once' : 'on'),
    ...constants,
  }).reduce(
    (filled, [name, value]) => replacing(filled, new RegExp(`(?<=^${name} = ).*`, 'm'), value),
    withSearchPasted(source, search),
  );
}

/** Replaces the import of the search with its code. The search's own imports join those at the top. */
function withSearchPasted(source: string, search: string): string {
  const [imports] = /^(?:from .*\n)*/.exec(search) ?? [''];
  const pasted = replacing(
    source,
    /^from \w+ import .*\n\n+/m,
    `${search.slice(imports.length).trim()}\n\n\n`,
  );
  return replacing(pasted, 'import sys\n', `import sys\n${imports}`);
}

function withBug(sources: ProgramSources, bug: string): string {
  const change = new RegExp(`^@@ ${bug} @@ (.*)\\n-(.*\\n)((?:\\+.*\\n)+)`, 'm').exec(sources['bugs.diff']);
  if (!change) throw new Error(`bugs.diff has no change named ${bug}.`);
  const [, description, removed, added] = change;
  const marked = `${/^ */.exec(removed)?.[0] ?? ''}# The bug is here.\n${added.replace(/^\+/gm, '')}`;
  const changed = replacing(sources['solution.py'], removed, marked);
  return replacing(changed, /^""".*"""/, `"""Wrong on purpose. ${description}"""`);
}

/**
 * Compilers disagree on a source's encoding, so anything but ASCII is written as its bytes. They are in octal, since a
 * hexadecimal escape would swallow a digit after it. Older standards read `??/` as a backslash.
 */
function cppString(text: string): string {
  const escaped = text
    .replace(/["\\]|(?<=\?)\?/g, '\\$&')
    .replace(/[^ -~]/gu, (character) =>
      Array.from(
        new TextEncoder().encode(character),
        (byte) => `\\${byte.toString(8).padStart(3, '0')}`,
      ).join(''),
    );
  return `"${escaped}"`;
}

/** The C++ statement that prints a template. Each placeholder is a parameter of the function that it goes in. */
function cppPrintStatement(template: string | null): string {
  if (template === null) return '// This problem has no heading.';
  const parts = templateParts(template).flatMap((part, index) =>
    index % 2 === 1 ? part : part === '' ? [] : cppString(part),
  );
  return `cout << ${parts.join(' << ')} << "\\n";`;
}

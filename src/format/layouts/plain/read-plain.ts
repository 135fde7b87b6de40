import { DIRECTION_SETS, type Rules } from '../../../core/rules';
import { settingsOf, type Directive } from '../../directives';
import { commonWidth, letterColumns, readRows, type Row } from '../../grid/read-rows';
import { setSize, wrongSize } from '../../grid/size-claim';
import { readList } from '../../list/read-list';
import type { ParsedPuzzle, ReaderInput, ReaderOutput } from '../../parsed';
import { error, type Problem } from '../../problems/problem';
import { resolveRules } from '../../rule-choices';
import { deleteLine } from '../../text/edit';
import { gridTest, holdsMost } from '../../grid/grid-test';
import { tooManyPuzzles } from '../../problems/too-large';
import { wrongCount } from '../../problems/wrong-count';
import { readCountedCases } from '../counted-cases';
import { directivesBySection, sectionSpan, splitSections } from '../sections';
import { explainAmbiguity } from './ambiguities';
import type { SizeLine } from './numbers';
import { knownCause, noGrid, puzzleTooLarge } from './unreadable';
import { countedSections, emptyRows, puzzleSections, type PlainSection } from './puzzle-sections';

export const PLAIN_RULES: Rules = { directions: DIRECTION_SETS.all, wrap: false };

export function readPlain(input: ReaderInput): ReaderOutput {
  const { text, lines, directives, problems } = input;
  const pieces = splitSections(lines.content, emptyRows(lines.content));
  const tooLarge = pieces.map((piece) => puzzleTooLarge(text, piece.lines)).find(Boolean);
  const isPinned = pieces.length > 1 || directives.some(({ name }) => name === 'words');
  const counted = tooLarge || isPinned ? undefined : readCountedCases(lines.content);
  const refusal = tooLarge ?? (counted && tooManyPuzzles(counted.cases.length));
  const sections = refusal
    ? []
    : counted
      ? countedSections(text, counted)
      : puzzleSections(text, pieces, directives);
  const suspected = refusal ? undefined : knownCause(lines.content);
  const cause = refusal ?? (suspected && sections.some(isClearlyPuzzle) ? undefined : suspected);
  if (cause ?? sections.every(({ outline }) => !outline)) {
    problems.add(cause ?? noGrid(lines.content[0]));
    return { puzzles: [] };
  }
  if (counted?.caseCount && Number(counted.caseCount.text) !== sections.length) {
    problems.add(
      wrongCount({ code: 'puzzle-count', noun: 'puzzle', actual: sections.length }, counted.caseCount),
    );
  }
  const assigned = directivesBySection(input, sections);
  return {
    puzzles: sections.map((section, index) => readPuzzle(input, section, index + 1, assigned[index])),
  };
}

/** Several rows of letters, with a list that they bear out or none at all. */
function isClearlyPuzzle({ outline }: PlainSection): boolean {
  if (!outline) return false;
  const { rows } = outline;
  const { entries, keyed } = outline.list;
  const areLetters =
    rows.length > 1 && rows.filter(({ packed }) => /\d/.test(packed)).length * 2 < rows.length;
  return areLetters && (entries.length === 0 ? keyed.length === 0 : holdsMost(gridTest(rows), entries));
}

function readPuzzle(
  { text, options, problems }: ReaderInput,
  section: PlainSection,
  number: number,
  directives: readonly Directive[],
): ParsedPuzzle {
  const settings = settingsOf(directives);
  const { outline } = section;
  const rules = resolveRules(PLAIN_RULES, { wrap: outline?.wraps, laps: false }, settings, options);
  const span = sectionSpan(section, directives);
  if (!outline) {
    const gridError = noGrid(section.lines[0]);
    problems.add(gridError);
    return {
      number,
      title: settings.title,
      rules,
      words: [],
      source: { span, directives, rows: [], words: [] },
      gridError,
    };
  }

  for (const extra of directives.filter(({ name }) => name === 'words').slice(1)) {
    const message = 'This puzzle already has @words. Put a line --- between two puzzles.';
    problems.add(
      error('directive', extra, message, () => [
        { title: 'Remove this line', edits: [deleteLine(text, extra.start)] },
      ]),
    );
  }
  const { title, size, list } = outline;
  const { rows } = outline;
  const reading = readRows(rows, problems, size?.columns);
  const sizeProblem = checkSize(size, rows);
  if (sizeProblem) problems.add(sizeProblem);
  // The line that makes a grid invalid is the place to look, whichever way it was meant.
  const ambiguity = 'grid' in reading || outline.secondGrid ? explainAmbiguity(text, outline) : undefined;
  if (ambiguity) problems.add(ambiguity);
  const { words, clues, sources } = readList(list, problems);
  return {
    number,
    title: settings.title ?? title?.text,
    note: settings.note,
    rules,
    words,
    clues,
    source: {
      span,
      directives,
      sizeLine: size?.line,
      rows: rows.map(({ cells }) => cells),
      letterColumns: letterColumns(rows),
      wordCount: list.count,
      words: sources,
      asides: title && settings.title ? [title, ...list.asides] : list.asides,
    },
    ...('grid' in reading ? { ...reading, hasWrongRowCount: sizeProblem?.code === 'row-count' } : reading),
  };
}

function checkSize(size: SizeLine | undefined, rows: readonly Row[]): Problem | undefined {
  if (!size) return undefined;
  const actual = { rows: rows.length, columns: commonWidth(rows, size.columns) };
  const numbers = [actual.rows, actual.columns];
  const right = size.line.text.replace(/\d+/g, () => String(numbers.shift()));
  const claimed = { rows: size.rows, columns: size.columns ?? actual.columns };
  return wrongSize(size.line, claimed, actual, () => [setSize(size.line, right)]);
}

import { DIRECTION_SETS, type Rules } from '../../../core/rules';
import { shortened } from '../../../core/wording';
import { settingsOf, type Directive } from '../../directives';
import { commonWidth, readRows } from '../../grid/read-rows';
import { setSize, wrongSize } from '../../grid/size-claim';
import { readList } from '../../list/read-list';
import type { ParsedPuzzle, ReaderInput, ReaderOutput } from '../../parsed';
import { error, type Problem } from '../../problems/problem';
import { resolveRules } from '../../rule-choices';
import { deleteLine } from '../../text/edit';
import type { Line } from '../../text/lines';
import { directivesBySection, sectionSpan } from '../sections';
import { explainAmbiguity } from './ambiguities';
import type { PlainOutline } from './plain-outline';
import { puzzleSections, type PlainSection } from './puzzle-sections';

export const PLAIN_RULES: Rules = { directions: DIRECTION_SETS.all, wrap: false };

export function readPlain(input: ReaderInput): ReaderOutput {
  const { text, lines, directives, problems } = input;
  const sections = puzzleSections(text, lines.content, directives);
  if (sections.every(({ outline }) => !outline)) {
    problems.add(noGrid(lines.content[0]));
    return { puzzles: [] };
  }
  const assigned = directivesBySection(input, sections);
  return {
    puzzles: sections.map((section, index) => readPuzzle(input, section, index + 1, assigned[index])),
  };
}

function noGrid(line: Line): Problem {
  const message = `Expected a grid: rows of letters, all of one length. Found none from "${shortened(line.text)}" on.`;
  return error('not-a-puzzle', line, message);
}

function readPuzzle(
  { text, options, problems }: ReaderInput,
  section: PlainSection,
  number: number,
  directives: readonly Directive[],
): ParsedPuzzle {
  const settings = settingsOf(directives);
  const rules = resolveRules(PLAIN_RULES, settings, options);
  const span = sectionSpan(section, directives);
  const { outline } = section;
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
  const { title, size, rows, list } = outline;
  const reading = readRows(rows, problems, size?.columns);
  const sizeProblem = checkSize(outline);
  if (sizeProblem) problems.add(sizeProblem);
  const ambiguity = explainAmbiguity(text, outline);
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
      wordCount: list.count,
      words: sources,
      asides: title && settings.title ? [title, ...list.asides] : list.asides,
    },
    ...('grid' in reading ? { ...reading, hasWrongRowCount: sizeProblem?.code === 'row-count' } : reading),
  };
}

function checkSize({ size, rows }: PlainOutline): Problem | undefined {
  if (!size) return undefined;
  const actual = { rows: rows.length, columns: commonWidth(rows, size.columns) };
  const numbers = [actual.rows, actual.columns];
  const right = size.line.text.replace(/\d+/g, () => String(numbers.shift()));
  const claimed = { rows: size.rows, columns: size.columns ?? actual.columns };
  return wrongSize(size.line, claimed, actual, () => [setSize(size.line, right)]);
}

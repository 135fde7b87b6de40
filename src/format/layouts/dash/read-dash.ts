import { settingsOf } from '../../directives';
import { gridTest } from '../../grid/grid-test';
import { outlineList, readList, withSpareWords } from '../../list/word-list';
import type { ParsedPuzzle, ReaderInput, ReaderOutput } from '../../parsed';
import { error, warning, type Problem } from '../../problems/problem';
import { resolveRules } from '../../rule-choices';
import { insertLineBelow } from '../../text/edit';
import type { Line } from '../../text/lines';
import { directivesBySection, sectionSpan, splitSections } from '../sections';
import { dashPuzzles } from './dash-puzzles';
import { DASH_RULES, dashRows, readDashRows } from './dashes';

export function readDash(input: ReaderInput): ReaderOutput {
  const { text, lines, options, problems } = input;
  const sections = splitSections(lines.content).flatMap(dashPuzzles);
  const assigned = directivesBySection(input, sections);
  const puzzles = sections.map((section, index): ParsedPuzzle => {
    const directives = assigned[index];
    for (const directive of directives.filter(({ name }) => name === 'words')) {
      const message = '@words belongs to the plain layout. In a dash file, the words follow the rows.';
      problems.add(error('directive', directive, message));
    }
    const { divider, title, grid: line, below } = section;
    if (divider?.text === '') problems.add(missingDivider(text, divider, line));
    const rows = dashRows(line);
    const isInGrid = gridTest(rows);
    const list = withSpareWords(outlineList(text, below, isInGrid), isInGrid);
    const { words, clues, sources } = readList(list, problems);
    const settings = settingsOf(directives);
    return {
      number: index + 1,
      title: settings.title ?? title?.text,
      note: settings.note,
      rules: resolveRules(DASH_RULES, settings, options),
      words,
      clues,
      source: {
        span: sectionSpan(section, directives),
        directives,
        rows: rows.map(({ cells }) => cells),
        wordCount: list.count,
        words: sources,
        asides: title && settings.title ? [title, ...list.asides] : list.asides,
      },
      ...readDashRows(line, rows, problems),
    };
  });
  return { puzzles };
}

function missingDivider(text: string, divider: Line, grid: Line): Problem {
  const message = 'This was read as the grid of another puzzle, but the line --- above it is missing.';
  return warning('ambiguous-layout', grid, message, () => [
    { title: 'Start a new puzzle here', edits: [insertLineBelow(text, divider.start, '---')] },
  ]);
}

import { settingsOf } from '../directives';
import { gridTest } from '../grid-test';
import { resolveRules } from '../layout';
import { outlineList } from '../list/outline-list';
import { readList } from '../read-list';
import type { ParsedPuzzle, ReaderInput, ReaderOutput } from '../parsed';
import { error } from '../problem';
import { directivesBySection, sectionSpan, splitSections } from '../sections';
import { dashRows, readDashRows } from './dashes';

export function readDash(input: ReaderInput): ReaderOutput {
  const { text, lines, options, problems } = input;
  const sections = splitSections(lines.content);
  const assigned = directivesBySection(input, sections);
  const puzzles = sections.map((section, index): ParsedPuzzle => {
    const directives = assigned[index];
    for (const directive of directives.filter(({ name }) => name === 'words')) {
      const message = '@words belongs to the plain layout. In a dash file, the words follow the rows.';
      problems.add(error('directive', directive, message));
    }
    const [line, ...below] = section.lines;
    const rows = dashRows(line);
    const list = outlineList(text, below, gridTest(rows));
    const { words, sources } = readList(list, problems);
    const settings = settingsOf(directives);
    return {
      number: index + 1,
      title: settings.title,
      rules: resolveRules('dash', settings, options),
      words,
      source: {
        span: sectionSpan(section, directives),
        directives,
        rows: rows.map(({ cells }) => cells),
        wordCount: list.count,
        words: sources,
        asides: list.asides,
      },
      ...readDashRows(line, rows, problems),
    };
  });
  return { puzzles };
}

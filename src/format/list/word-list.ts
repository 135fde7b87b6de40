import { binaryFile } from '../problems/binary';
import { LIMITS } from '../problems/limits';
import { error } from '../problems/problem';
import { ProblemList, type ProblemReport } from '../problems/problem-list';
import { fileTooLarge, tooManyLines } from '../problems/too-large';
import { splitLines } from '../text/lines';
import { keyedWords } from './annotated';
import { outlineList } from './outline-list';
import { headsTable, isBareLabel, namesList } from './prose';
import { readList, type ListedWords } from './read-list';

export interface WordList extends ListedWords, ProblemReport {}

/** Reads a text that from `start` on holds only words, in any form that a plain puzzle's list may take. Never throws. */
export function readWordList(text: string, start = 0): WordList {
  const isTooLarge = text.length - start > LIMITS.fileBytes;
  const problem = isTooLarge ? fileTooLarge() : binaryFile(text.slice(start), 'a word list');
  const lines = problem ? undefined : splitLines(text, LIMITS.lines, start);
  if (!lines) {
    const placed = { ...(problem ?? tooManyLines()), span: { start, end: start } };
    return { words: [], sources: [], problems: [placed], moreProblems: 0 };
  }

  const problems = new ProblemList();
  for (const line of lines.directives.filter((directive) => !/^@words$/i.test(directive.text))) {
    problems.add(error('directive', line, 'Expected a word; a directive has no effect in a word list.'));
  }
  const list = outlineList(text, lines.content);
  const entries = list.entries.length > 0 ? list.entries : list.keyed.flatMap(keyedWords);
  const used = new Set(entries === list.entries ? [] : list.keyed);
  // With no grid to ask, only a label is surely no word.
  const ambiguities = list.asides.filter(
    (line) => !used.has(line) && !isBareLabel(line) && !namesList(line) && !headsTable(line),
  );
  return { ...readList({ ...list, entries, ambiguities }, problems), ...problems.report() };
}

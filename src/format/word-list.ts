import { binaryFile } from './binary';
import { LIMITS } from './limits';
import { splitLines } from './lines';
import { outlineList } from './list/outline-list';
import { readList, type ListedWords } from './list/read-list';
import { error, type Problem } from './problem';
import { ProblemList, type ProblemReport } from './problem-list';
import { fileTooLarge, tooManyLines } from './too-large';

export interface WordList extends ListedWords, ProblemReport {}

/** Reads a text that holds only words, in any form that a plain puzzle's list may take. Never throws. */
export function readWordList(text: string): WordList {
  const fault = text.length > LIMITS.fileBytes ? fileTooLarge() : binaryFile(text, 'a word list');
  if (fault) return unreadableList(fault);
  const lines = splitLines(text, LIMITS.lines);
  if (!lines) return unreadableList(tooManyLines());

  const problems = new ProblemList();
  for (const line of lines.directives.filter((directive) => !/^@words$/i.test(directive.text))) {
    problems.add(error('directive', line, 'Expected a word; a directive has no effect in a word list.'));
  }
  return { ...readList(outlineList(text, lines.content), problems), ...problems.report() };
}

function unreadableList(problem: Problem): WordList {
  return { words: [], sources: [], problems: [problem], moreProblems: 0 };
}

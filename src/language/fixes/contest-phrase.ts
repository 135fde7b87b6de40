import { counted } from '../../core/wording';
import { splitWord } from '../../format/edits/word-edits';
import type { ParsedFile } from '../../format/parse';
import type { Fix, Problem } from '../../format/problems/problem';
import { lastIndexFrom } from '../../format/text/span';

/** A contest word can hold no separator, so one with a separator is either several words or a phrase. */
export function withPhraseFixes(text: string, file: ParsedFile, problem: Problem): Problem {
  if (!file.layout.isJudgeInput || problem.code !== 'not-a-letter') return problem;
  const { start, end } = problem.span;
  const puzzleIndex = lastIndexFrom(file.puzzles, start, ({ source }) => source.span.start);
  if (puzzleIndex < 0) return problem;
  const { words, source } = file.puzzles[puzzleIndex];
  const wordIndex = lastIndexFrom(source.words, start, (word) => word.start);
  if (wordIndex < 0 || !/^[\s,;]+$/.test(text.slice(start, end))) return problem;

  const fixes = (): Fix[] => {
    const parts = words[wordIndex].match(/[^\s,;]+/g) ?? [];
    if (parts.length === 0 || parts.some((part) => /\P{L}/u.test(part))) return [];
    const edits = splitWord(text, file, puzzleIndex, wordIndex, parts);
    if (parts.length === 1) return [{ title: 'Remove the separator', edits }];
    return [
      { title: `Split into ${counted(parts.length, 'word')}`, edits },
      { title: 'Join into one word', edits: splitWord(text, file, puzzleIndex, wordIndex, [parts.join('')]) },
    ];
  };
  return { ...problem, fixes };
}

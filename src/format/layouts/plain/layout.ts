import type { PuzzleSource } from '../../parsed';
import { insertLineBelow, lineEndOf, type Edit } from '../../text/edit';
import type { Layout } from '../layout';
import { countSections } from '../sections';
import { PLAIN_RULES, readPlain } from './read-plain';
import { writePlain } from './write-plain';

export const PLAIN_LAYOUT: Layout = {
  name: 'plain',
  description: 'A grid and a word list, for people to read.',
  defaultRules: PLAIN_RULES,
  report: 'positions',
  isJudgeInput: false,
  listMarker: '@words',
  detect: () => true,
  countPuzzles: countSections,
  read: readPlain,
  write: writePlain,
  addWords: startList,
};

function startList(text: string, source: PuzzleSource, words: readonly string[]): Edit {
  const lineEnd = lineEndOf(text);
  const mark = source.directives.find(({ name }) => name === 'words');
  const gridEnd = source.rows.at(-1)?.end ?? 0;
  const label = source.asides?.find(
    ({ start, end }) => start > (mark?.start ?? gridEnd) && text[end - 1] === ':',
  );
  const heading = label ?? mark;
  if (heading) return insertLineBelow(text, heading.start, words.join(lineEnd));
  return insertLineBelow(text, source.span.end, ['', ...words].join(lineEnd));
}

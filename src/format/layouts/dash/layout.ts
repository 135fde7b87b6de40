import { hasEmptyCells } from '../../../core/grid';
import { insertLineBelow } from '../../text/edit';
import type { Layout } from '../layout';
import { countSections } from '../sections';
import { DASH_RULES } from './dashes';
import { isDash } from './is-dash';
import { readDash } from './read-dash';
import { writeDash } from './write-dash';

export const DASH_LAYOUT: Layout = {
  name: 'dash',
  description: 'Two lines a puzzle: row-row-row, then word,word.',
  defaultRules: DASH_RULES,
  report: 'positions',
  isJudgeInput: false,
  rowSeparator: '-',
  wordSeparator: ',',
  detect: (content, directives) => isDash(content) && !directives.some(({ name }) => name === 'words'),
  countPuzzles: countSections,
  read: readDash,
  write: writeDash,
  cannotHold: ({ grid }) => {
    if (hasEmptyCells(grid)) return 'has empty cells, which only the plain layout can hold.';
    return grid.rows === 1 ? 'has one row, and the dash layout needs two to put a dash between.' : undefined;
  },
  addWords: (text, { span }, words) => insertLineBelow(text, span.end, words.join(',')),
};

import { analyse, isSolved } from '../../../src/language/analysis';

export function solutionsOf(text) {
  return analyse(text).puzzles.filter(isSolved);
}

import { analyse } from '../../../src/language/analyse';
import { isSolved } from '../../../src/language/analysis';

export function solutionsOf(text) {
  return analyse(text).puzzles.filter(isSolved);
}

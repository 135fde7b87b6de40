import assert from 'node:assert/strict';
import { unusedLetters } from '../../../../src/core/unused-letters';
import { analyse } from '../../../../src/language/analyse';
import { printables } from '../../../../src/language/views/printables';
import { viewPuzzle } from '../../../../src/language/views/puzzle-view';

const HIDDEN_FROM_LEFT = `# Generated with seed 1
# A message hides in the first 7 unused cells, in code: 15d.15h.15z.160.15k.15h.15d
@directions all
@wrap off

ב ש ה ר ו מ
ו ל ק ד ר ט
ו ו ב ש ל ר
י ם י ל ר י
ס פ ר ה ו ס
ה פ ה פ ו ו

@words
שלום
ספר
ילדה
מורה
`;
const HIDDEN_FROM_RIGHT = HIDDEN_FROM_LEFT.replace(/^(?:\S ){5}\S$/gm, (row) =>
  row.split(' ').reverse().join(' '),
);

describe('a right-to-left message', () => {
  for (const [side, text] of [
    ['left', HIDDEN_FROM_LEFT],
    ['right', HIDDEN_FROM_RIGHT],
  ]) {
    it(`that was hidden from the ${side} reads whole in the preview and on the key`, () => {
      const analysis = analyse(text);
      const { grid, words, message } = viewPuzzle(analysis, 0).picture;
      const placements = words.flatMap((word) => word.placements);
      assert.equal(unusedLetters(grid, placements, 7, message).join(''), 'בוקרטוב');
      assert.equal(printables(analysis)[0].message.flat().join(''), 'בוקרטוב');
    });
  }
});

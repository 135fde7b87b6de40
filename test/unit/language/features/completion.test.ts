import assert from 'node:assert/strict';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import { completeWord, endsWithRun } from '../../../../src/language/features/completion';
import { SAMPLE } from '../../support/fixtures';

/** The cursor is at the `|`. */
function completionIn(marked) {
  const [text, offset] = [marked.replace('|', ''), marked.indexOf('|')];
  const completion = completeWord(analyse(text), offset);
  if (!completion?.word) return completion;
  const edits = [
    ...completion.edits,
    { start: offset - completion.typed, end: offset, text: completion.word },
  ];
  return { ...completion, after: analyse(applyEdits(text, edits)) };
}

function assertCompletes(marked, puzzle, placement) {
  const { word, after } = completionIn(marked);
  const { words, matches } = after.puzzles[puzzle];
  assert.deepEqual(after.problems, []);
  assert.deepEqual(matches[words.indexOf(word)].placements, [placement]);
}

describe('completing a run to its word', () => {
  const LAPPING = { row: 3, column: 4, direction: 'L', length: 40 };

  for (const lineEnd of ['\n', '\r\n']) {
    it(`gives a valid contest file, wherever in the list it is typed (${JSON.stringify(lineEnd)})`, () => {
      const sample = (from, to) => SAMPLE.replace(from, to).replaceAll('\n', lineEnd);
      assertCompletes(sample('WORD\n', 'L 4 5 40|\nWORD\n'), 0, LAPPING);
      assertCompletes(sample('SEARCH\n', 'l  4 5 40|\n'), 0, LAPPING);
      assertCompletes(sample('INGESTING\n', 'INGESTING\nL 4 5 40|\n'), 0, LAPPING);
      assertCompletes(sample(/\s*$/, '\nR 1 2 9|'), 1, { row: 0, column: 1, direction: 'R', length: 9 });
    });
  }

  it('starts an empty list, and works in a plain one', () => {
    const run = { row: 0, column: 1, direction: 'L', length: 9 };
    assertCompletes('1\n3 3\nABC\nDEF\nGHI\n0\nL 1 2 9|\n', 0, run);
    assertCompletes('@wrap on\nABCD\nEFGH\nIJKL\n\nL 1 2 9|\n', 0, run);
    assertCompletes('@wrap on\nA B C D\nE F G H\nI J K L\n\nEFG, L 1 2 9|\n', 0, run);
  });

  it('says why a run gives no word, or a poor one', () => {
    const verdictOn = (run) => completionIn(SAMPLE.replace('SEARCH', `${run}|`));
    assert.match(verdictOn('L 0 5 4').verdict, /6×12 grid has no row 0, column 5/);
    assert.match(verdictOn('L 4 5 0').verdict, /from 1 to 1,000/);
    assert.equal(verdictOn('DR 1 1 4').word, undefined);
    assert.match(verdictOn('L 4 5 101').verdict, /3 to 100 letters/);
  });

  it('offers nothing elsewhere', () => {
    assert.equal(completionIn(SAMPLE.replace('SEARCH', 'L 4 5 4|0')), undefined);
    assert.equal(completionIn(`@title L 4 5 40|\n${SAMPLE}`), undefined);
    assert.deepEqual(['6 12', 'HILL 4 5 40', 'L 4 5', '- L 4 5 40'].map(endsWithRun), [
      false,
      false,
      false,
      true,
    ]);
  });
});

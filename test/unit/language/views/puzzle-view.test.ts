import assert from 'node:assert/strict';
import { analyse } from '../../../../src/language/analyse';
import { answersOf, answersToShow } from '../../../../src/language/views/puzzle-view';
import { SAMPLE, SAMPLE_ANSWER } from '../../support/fixtures';

const shown = (text, index?, hidden?) => {
  const { text: report, notes } = answersToShow(analyse(text), index, hidden);
  return [report, ...notes.map(({ message }) => message)];
};
const [FIRST, SECOND] = [0, 1].map((index) => answersOf(analyse(SAMPLE), index));

describe('answersToShow', () => {
  it('is the report alone when none of its puzzles is broken or being played', () => {
    assert.deepEqual(shown(SAMPLE), [SAMPLE_ANSWER]);
    assert.deepEqual(shown(SAMPLE, 1, 0), [SECOND]);
    assert.deepEqual(shown(SAMPLE.replace('LTOS', 'LT0S'), 1), [SECOND]);
  });

  it('leaves out the puzzle that is being played, and says so beside the text', () => {
    const note = 'Puzzle 1 is left out until you close its game';
    assert.deepEqual(shown(SAMPLE, undefined, 0), [SECOND, note]);
    assert.deepEqual(shown(SAMPLE, 0, 0), ['', note]);
    assert.deepEqual(shown(SAMPLE.replace('UNDERFUND', 'UNDARFUND'), undefined, 0), [SECOND, note]);
  });

  it('names the broken puzzles, and points at the first mistake', () => {
    const broken = SAMPLE.replace('KNIGHTS', 'KNIGHT5');
    assert.deepEqual(shown(broken), [FIRST, 'Incomplete: puzzle 2 has a broken grid']);
    assert.deepEqual(shown(broken, 1), ['', 'Incomplete: puzzle 2 has a broken grid']);
    assert.equal(answersToShow(analyse(broken)).notes[0].error.span.start, broken.indexOf('T5') + 1);
    assert.deepEqual(shown(`5\n${'3 3\nCAT\nD?G\nXYZ\n1\nCAT\n'.repeat(5)}`), [
      '',
      'Incomplete: puzzles 1, 2, 3 and 2 more have broken grids',
    ]);
  });

  it('warns of any other error, such as a puzzle that is counted but missing', () => {
    assert.deepEqual(shown(SAMPLE.replace('2', '3')), [
      SAMPLE_ANSWER,
      'May be incomplete: the input has errors',
    ]);
  });

  it('explains an empty report, and one that counts from 0', () => {
    assert.deepEqual(shown(''), ['', 'There is no puzzle in the file']);
    assert.equal(shown('CAT\nXYZ\n@words\nCAT\n')[1], 'Rows and columns count from 0');
  });
});

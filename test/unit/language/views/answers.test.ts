import assert from 'node:assert/strict';
import { analyse } from '../../../../src/language/analyse';
import { answersOf, answersToShow } from '../../../../src/language/views/answers';
import { SAMPLE, SAMPLE_ANSWER } from '../../support/fixtures';

const NOTE = 'Puzzle 1 is left out while it is being played. Close the game to see its answers.\n';

describe('answersToShow', () => {
  const analysis = analyse(SAMPLE);

  it('is the report itself when none of its puzzles is being played', () => {
    assert.equal(answersToShow(analysis, undefined, undefined), SAMPLE_ANSWER);
    assert.equal(answersToShow(analysis, 1, 0), answersOf(analysis, 1));
  });

  it('leaves out the puzzle that is being played, and says so', () => {
    assert.equal(answersToShow(analysis, undefined, 0), `${NOTE}\n${answersOf(analysis, 1)}`);
    assert.equal(answersToShow(analysis, 0, 0), NOTE);
  });
});

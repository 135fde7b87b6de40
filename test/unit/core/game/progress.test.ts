import assert from 'node:assert/strict';
import {
  describeFinds,
  describeMiss,
  describeResult,
  formatTime,
} from '../../../../src/core/game/commentary';
import {
  credit,
  describeHint,
  hintStep,
  isFinished,
  isUnderWay,
  nextToHint,
  NO_PROGRESS,
  tally,
} from '../../../../src/core/game/progress';
import { wordsSelected } from '../../../../src/core/game/selection';
import { dictionaryOf, gamesOf, PETS, run } from '../../support/games';

const { list, hunt } = gamesOf(PETS, dictionaryOf('TERE'));
const play = (game, runs, from = NO_PROGRESS) =>
  runs.reduce((progress, selected) => credit(progress, wordsSelected(game, selected)), from);
const BONE = run(2, 0, 'D', 4);

describe('progress', () => {
  it('scores a word once, at whichever occurrence', () => {
    const progress = play(list, [run(2, 0, 'DR', 4), BONE, BONE]);
    assert.deepEqual(tally(list.goal, progress), { found: 1, total: 8, score: 36, maximum: 374 });
    assert.equal(progress.found.get('BONE').placement.direction, 'DR');
  });

  it('finishes with the last word of the goal', () => {
    const runs = list.goal.map(({ placement }) => placement);
    assert.equal(isUnderWay(list, play(list, runs.slice(1))), true);
    const progress = { ...play(list, runs), seconds: 65 };
    assert.deepEqual([isFinished(list, progress), isUnderWay(list, progress)], [true, false]);
    assert.equal(describeResult(list, progress), '8 words and 374 points in 1:05, with no hints.');
  });

  it('counts bonus words apart', () => {
    const finds = wordsSelected(hunt, run(5, 0, 'R', 6));
    const progress = credit(NO_PROGRESS, finds);
    assert.deepEqual([tally(hunt.goal, progress).score, tally(hunt.bonus, progress).score], [62, 48]);
    assert.equal(describeFinds(hunt, finds), 'Found ENTER (62 points) and TERE (48 bonus points).');
  });

  it('credits nothing after giving up', () => {
    assert.equal(play(list, [BONE], { ...NO_PROGRESS, gaveUp: true }).found.size, 0);
  });

  it('says why a run earned nothing', () => {
    assert.equal(describeMiss(list, BONE), 'You have already found BONE.');
    assert.equal(describeMiss(list, run(2, 0, 'D', 3)), 'BON is not on the list.');
  });

  it('shows hours only when there are some', () => {
    assert.deepEqual([0, 599, 3725].map(formatTime), ['0:00', '9:59', '1:02:05']);
  });
});

describe('hints', () => {
  const withHint = (progress, word) => ({
    ...progress,
    hints: new Map([...progress.hints, [word.pattern, hintStep(progress, word) + 1]]),
  });

  it('give the first letter, the direction and the word, then go to another word', () => {
    let progress = NO_PROGRESS;
    const hints = Array.from({ length: 4 }, () => {
      const word = nextToHint(hunt, progress);
      progress = withHint(progress, word);
      return describeHint(hunt, word, hintStep(progress, word));
    });
    assert.deepEqual(hints, [
      'A word of 4 letters starts at the B in row 3, column 1.',
      'A word of 4 letters runs down from the B in row 3, column 1.',
      'BONE runs down from row 3, column 1.',
      'A word of 4 letters starts at the L in row 1, column 3.',
    ]);
    assert.equal(progress.found.size, 0);
  });

  it('stay with the word that the player chose, until it is found', () => {
    const progress = withHint(NO_PROGRESS, list.goal[2]);
    assert.equal(nextToHint(list, progress).word, 'BONE');
    assert.equal(nextToHint(list, play(list, [BONE], progress)).word, 'FELINE');
  });
});

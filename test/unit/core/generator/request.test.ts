import assert from 'node:assert/strict';
import { PRESETS, presetsFor } from '../../../../src/core/generator/request';
import { unusedLetters } from '../../../../src/core/unused-letters';
import { FRUIT, made, onlyPlacements, refused, square } from '../../support/generating';

describe('a class set', () => {
  const [easy, , hard] = PRESETS.map(({ rules }) => rules);

  it('shares its count among the levels, in one size', () => {
    const { puzzles } = made(FRUIT, { rules: [easy, hard], count: 5 });
    assert.deepEqual(
      puzzles.map(({ rules }) => rules.directions.length),
      [2, 2, 2, 8, 8],
    );
    assert.equal(new Set(puzzles.map(({ grid }) => grid.rows)).size, 1);
    puzzles.forEach(onlyPlacements);
  });

  it('refuses to leave a level out', () => {
    assert.match(refused(FRUIT, { rules: [easy, hard], count: 1 }).reason, /each of the 2 levels/);
  });

  it('keeps clues by their words, and both clues of a repeat', () => {
    const { puzzle } = made(['bat', 'owl', 'BAT', 'elk'], { clues: ['flies', undefined, 'hits', 'a deer'] });
    assert.deepEqual(
      [puzzle.words, puzzle.clues],
      [
        ['bat', 'owl', 'elk'],
        ['flies; hits', undefined, 'a deer'],
      ],
    );
  });

  it('laps no line under wrap once', () => {
    const rules = { directions: ['R'], wrap: true, laps: false };
    assert.match(refused(['thetheth'], { rules, size: square(3) }).reason, /No line/);
    assert.deepEqual(made(FRUIT, { rules }).puzzle.rules, rules);
  });
});

describe('a right-to-left list', () => {
  const HEBREW = ['חתול', 'כלב', 'ציפור'];

  it('runs left at the easy levels', () => {
    const [easy, medium] = presetsFor(HEBREW);
    assert.deepEqual([easy.rules.directions, easy.description], [['D', 'L'], 'Words run left and down.']);
    assert.deepEqual(medium.rules.directions, ['D', 'L', 'DL', 'UL']);
    assert.equal(presetsFor(FRUIT), PRESETS);
  });

  it('hides its message from the right', () => {
    const rules = { directions: ['L'], wrap: false };
    const { puzzle } = made(['כלב'], { rules, size: { rows: 1, columns: 6 }, message: 'יפה' });
    assert.equal(puzzle.grid.cells.replace('בלכ', ''), 'הפי');
    assert.equal(unusedLetters(puzzle.grid, onlyPlacements(puzzle)).join(''), 'יפה');
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { STEPS } from '../../../../src/core/direction';
import { makeGames } from '../../../../src/core/game/make-games';
import { credit, NO_PROGRESS } from '../../../../src/core/game/progress';
import {
  NONE_LIT,
  runBetween,
  snap,
  spellsNewWord,
  toggleLetter,
  wordsSelected,
} from '../../../../src/core/game/selection';
import { lastCell, reversed } from '../../../../src/core/placement';
import { solve } from '../../../../src/core/puzzle';
import { anySearch } from '../../support/any-search';
import { SAMPLE } from '../../support/fixtures';
import { cell, dictionaryOf, gamesOf, PETS, run, spellings } from '../../support/games';

describe('selecting', () => {
  const pets = gamesOf(PETS).list;
  const lapping = gamesOf(SAMPLE, dictionaryOf(), 1).list;

  it('snaps to the nearest direction, and stops at the edge', () => {
    assert.deepEqual(snap(pets, cell(0, 0), { down: 3.3, right: 2.6 }), run(0, 0, 'DR', 4));
    assert.deepEqual(snap(pets, cell(0, 2), { down: 1, right: 40 }), run(0, 2, 'R', 4));
  });

  it('snaps only to directions that the rules allow, from either end', () => {
    const { list } = gamesOf(`@directions D\n${PETS}`);
    assert.deepEqual(snap(list, cell(5, 0), { down: -2, right: 3 }), run(5, 0, 'U', 3));
  });

  it('carries on past the edge and laps', () => {
    const selected = snap(lapping, cell(2, 4), { down: -13, right: 0.4 });
    assert.deepEqual(spellings(wordsSelected(lapping, selected)), ['THETHETHETHETH']);
  });

  it('takes two clicked ends for the word that has them, else for the straight way between', () => {
    assert.deepEqual(runBetween(lapping, NO_PROGRESS, cell(2, 4), cell(1, 4)), run(2, 4, 'U', 14));
    assert.deepEqual(runBetween(lapping, NO_PROGRESS, cell(0, 5), cell(0, 1)), run(0, 5, 'L', 5));
    assert.equal(runBetween(pets, NO_PROGRESS, cell(0, 0), cell(1, 2)), undefined);
  });

  it('wants the exact word from a list, and credits every word inside a run in a hunt', () => {
    const { list, hunt } = gamesOf('LNOMADIC\nXXXXXXXX\n@words\nNOMAD, NOMADIC');
    assert.deepEqual(wordsSelected(list, run(0, 0, 'R', 8)), []);
    for (const whole of [run(0, 0, 'R', 8), run(0, 7, 'L', 8)])
      assert.deepEqual(
        spellings(wordsSelected(hunt, whole)).sort(),
        ['NOMAD', 'NOMADIC'],
        JSON.stringify(whole),
      );
  });

  it('does not credit a word that reads in a direction that the rules forbid', () => {
    const { list } = gamesOf('@directions R\nSTOP\nPOTS\n@words\nSTOP');
    assert.deepEqual(wordsSelected(list, run(1, 3, 'L', 4)), []);
  });

  it('lets every placement be dragged, and clicked, from either end', () => {
    const law = fc.property(anySearch, ({ grid, patterns, rules }) => {
      const puzzle = { grid, rules, words: patterns, namesDirections: true };
      const modes = makeGames(puzzle, dictionaryOf());
      const ends = solve(puzzle, 2).flatMap(({ placements }) =>
        placements.flatMap((one) => [one, reversed(grid, one)]),
      );
      for (const placement of ends) {
        const { down, right } = STEPS[placement.direction];
        const steps = placement.length - 1;
        for (const game of [modes.list, modes.hunt]) {
          const dragged = snap(game, placement, { down: down * steps, right: right * steps });
          const clicked = runBetween(game, NO_PROGRESS, placement, lastCell(grid, placement));
          assert.ok(spellsNewWord(game, NO_PROGRESS, dragged) && spellsNewWord(game, NO_PROGRESS, clicked));
        }
      }
    });
    fc.assert(law, { seed: 1 });
  });
});

/** Clicks these columns of the first row. */
function click(columns, text = 'LNOMADIC\nXXXXXXXX\n@words\nNOMAD, NOMADIC') {
  const { hunt } = gamesOf(text);
  let [lit, progress] = [NONE_LIT, NO_PROGRESS];
  for (const column of columns) {
    const toggled = toggleLetter(hunt, progress, lit, cell(0, column));
    [lit, progress] = [toggled.lit, credit(progress, toggled.finds)];
  }
  return { found: spellings([...progress.found.values()]), lit: lit.cells.map(({ column }) => column) };
}

describe('toggleLetter', () => {
  it('turns letters on and off', () => {
    assert.deepEqual(click([1, 2, 3, 2]), { found: [], lit: [1, 3] });
  });

  it('checks an unbroken run, lit in any order, and then puts it out', () => {
    assert.deepEqual(click([3, 1, 2, 5]), { found: [], lit: [3, 1, 2, 5] });
    assert.deepEqual(click([3, 1, 2, 5, 4]), { found: ['NOMAD'], lit: [] });
  });

  it('lets a word go on to a longer one', () => {
    assert.deepEqual(click([1, 2, 3, 4, 5, 6, 7]), { found: ['NOMAD', 'NOMADIC'], lit: [] });
  });

  it('takes two letters with none lit between them for a first and a last', () => {
    assert.deepEqual(click([7, 0]).found.sort(), ['NOMAD', 'NOMADIC']);
    assert.deepEqual(click([3, 7, 0]).found, []);
  });

  it('runs round the edge only if the puzzle wraps', () => {
    const text = 'NEXBO\nBONEX\n@words\nBONE';
    assert.deepEqual(click([3, 4, 0, 1], `@wrap on\n${text}`).found, ['BONE']);
    assert.deepEqual(click([3, 4, 0, 1], text).found, []);
  });
});

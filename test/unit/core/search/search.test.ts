import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIRECTIONS } from '../../../../src/core/direction';
import { gridFromRows } from '../../../../src/core/grid';
import { cellIndexesOf } from '../../../../src/core/placement';
import { Automaton } from '../../../../src/core/search/automaton';
import {
  BACKWARD,
  MatchCounter,
  searchByAutomaton,
  sweepLines,
} from '../../../../src/core/search/by-automaton';
import { searchByFirstLetter } from '../../../../src/core/search/by-first-letter';
import { search, searchListByPrefix } from '../../../../src/core/search/search';
import { anySearch } from '../../support/any-search';
import { scanEveryCell } from '../../support/scan';
import { sweep } from '../../support/sweep';

const WRAPPING = { directions: DIRECTIONS, wrap: true };
const uniform = (rows, columns) => gridFromRows(Array(rows).fill('A'.repeat(columns)));
const counts = (matches) => matches.map(({ count }) => count);

describe('search', () => {
  const ways = {
    'as it chooses': search,
    'by first letter': (grid, patterns, rules, limit) =>
      searchByFirstLetter(grid, patterns, rules, limit, Infinity),
    'by automaton': searchByAutomaton,
  };
  for (const [name, way] of Object.entries(ways)) {
    it(`finds what a cell-by-cell scan finds, ${name}`, () => {
      const law = fc.property(anySearch, fc.constantFrom(0, 1, 3, Infinity), (input, limit) => {
        const { grid, patterns, rules } = input;
        assert.deepEqual(way(grid, patterns, rules, limit), scanEveryCell(grid, patterns, rules, limit));
      });
      fc.assert(law, sweep(150));
    });

    it(`uses no cell twice under @wrap once, ${name}`, () => {
      const law = fc.property(anySearch, ({ grid, patterns, rules: { directions } }) => {
        const wanted = scanEveryCell(grid, patterns, { directions, wrap: true }, Infinity).map(
          ({ placements }) =>
            placements.filter(
              (placement) => new Set(cellIndexesOf(grid, placement)).size === placement.length,
            ),
        );
        const found = way(grid, patterns, { directions, wrap: true, laps: false }, Infinity);
        assert.deepEqual(
          found.map(({ placements }) => placements),
          wanted,
        );
      });
      fc.assert(law, sweep(100));
    });
  }

  it('finds what a cell-by-cell scan finds, by opening, unless it gives up', () => {
    let placementsSeen = 0;
    const law = fc.property(
      anySearch,
      fc.constantFrom(0, 3, Infinity),
      fc.boolean(),
      (input, limit, laps) => {
        const { grid } = input;
        const rules = { ...input.rules, laps };
        const patterns = input.patterns.filter(({ length }) => length === 0 || length >= 4);
        const found = searchListByPrefix(grid, patterns, rules, limit);
        fc.pre(found !== undefined);
        const wanted = laps ? scanEveryCell : searchByAutomaton;
        assert.deepEqual(found, wanted(grid, patterns, rules, limit));
        placementsSeen += found.flatMap(({ placements }) => placements).length;
      },
    );
    fc.assert(law, { ...sweep(1000), maxSkipsPerRun: 1 });
    assert.ok(placementsSeen > 1000);
  });

  it('reads the same however few states fit in the table', () => {
    const law = fc.property(anySearch, fc.integer({ min: 1, max: 30 }), ({ grid, patterns }, entries) => {
      const statesOf = (automaton, state = 0) =>
        [...grid.cells].map(
          (unit) => (state = automaton.next(state, automaton.codeOfUnit[unit.charCodeAt(0)])),
        );
      assert.deepEqual(
        statesOf(new Automaton(patterns, true, entries)),
        statesOf(new Automaton(patterns, true)),
      );
    });
    fc.assert(law, sweep(150));
  });

  it('sweeps the same with an automaton that outgrows its table', () => {
    const law = fc.property(anySearch, fc.integer({ min: 1, max: 30 }), ({ grid, patterns }, entries) => {
      const talliesOf = (automaton) => {
        const tallies = BACKWARD.map(() => new MatchCounter(automaton.shorterEnding, Infinity));
        sweepLines(grid, automaton, tallies);
        return tallies;
      };
      assert.deepEqual(
        talliesOf(new Automaton(patterns, true, entries)),
        talliesOf(new Automaton(patterns, true)),
      );
    });
    fc.assert(law, sweep(150));
  });

  it('gives up the quick ways once their budget is spent', () => {
    assert.equal(searchByFirstLetter(uniform(9, 9), ['AAAAAB'], WRAPPING, 1, 100), undefined);
    assert.equal(searchListByPrefix(uniform(99, 99), ['AAAAAAB'], WRAPPING, 1), undefined);
  });

  it('counts nested words in more than one batch without listing them', () => {
    const nested = Array.from({ length: 1200 }, (_, index) => 'A'.repeat(index + 1));
    const found = search(uniform(101, 100), nested, WRAPPING, 2);
    assert.deepEqual(counts(found), Array(1200).fill(101 * 100 * 8));
    assert.deepEqual(found[1199].placements, [
      { row: 0, column: 0, direction: 'R', length: 1200 },
      { row: 0, column: 0, direction: 'D', length: 1200 },
    ]);
  });

  it('lets a long word lap a line of one cell', () => {
    const patterns = ['A'.repeat(10_000), `${'A'.repeat(9_999)}B`];
    assert.deepEqual(counts(search(uniform(1, 50_000), patterns, WRAPPING)), [400_000, 0]);
  });

  it('reports progress up to the whole', () => {
    const heard = [];
    search(uniform(101, 100), ['AB'], { directions: ['R', 'D'], wrap: false }, 1, (done) => heard.push(done));
    assert.deepEqual(heard, [0.5, 1]);
  });
});

import assert from 'node:assert/strict';
import { DIRECTIONS } from '../../../src/core/direction';
import { generate } from '../../../src/core/generator/generate';
import { isRefusal } from '../../../src/core/generator/request';
import { patternMaker } from '../../../src/core/pattern';
import { occurrences } from '../../../src/core/puzzle';
import { applyEdits } from '../../../src/format/text/edit';
import { analyse } from '../../../src/language/analyse';
import { requestToShuffle, shuffledEdits } from '../../../src/language/edits/puzzle-edits';
import { scanEveryCell } from './scan';

export const FRUIT = 'apple banana cherry grape lemon mango melon orange peach plum'.split(' ');
export const ALL_WAYS = { directions: DIRECTIONS, wrap: false };

export const square = (side) => ({ rows: side, columns: side });

export function requestFor(words, choices = {}) {
  return { words, rules: ALL_WAYS, seed: 1, ...choices };
}

/** Generates, and fails the test with the reason if that is refused. */
export function made(words, choices = {}) {
  const result = generate(requestFor(words, choices));
  if (isRefusal(result)) assert.fail(result.reason);
  return { ...result, puzzle: result.puzzles[0] };
}

export function refused(words, choices = {}) {
  const result = generate(requestFor(words, choices));
  assert.ok(isRefusal(result));
  return result;
}

/** Checks by a cell-by-cell scan that each word occurs once, and returns where. */
export function onlyPlacements({ grid, words, rules }) {
  return scanEveryCell(grid, words.map(patternMaker(grid, rules)), rules).map(({ placements }, index) => {
    assert.equal(occurrences(grid, rules, placements).length, 1, `occurrences of ${words[index]}`);
    return placements[0];
  });
}

/** The text after Shuffle, or the refusal. */
export function shuffled(text, seed, { index = 0, ...choices } = {}) {
  const analysis = analyse(text);
  const request = { ...requestToShuffle(analysis, index, seed), ...choices };
  const result = shuffledEdits(analysis, index, made(request.words, request).puzzle);
  return result.edits ? applyEdits(text, result.edits) : result;
}

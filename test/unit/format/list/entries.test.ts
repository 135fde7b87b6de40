import assert from 'node:assert/strict';
import { PRESETS } from '../../../../src/core/generator/request';
import { generateFile } from '../../../../src/format/edits/generate-file';
import { readWordList } from '../../../../src/format/list/word-list';
import { parse } from '../../../../src/format/parse';

describe('a phrase with a comma', () => {
  for (const [text, words, clues] of [
    ['well, well: a clue\nheron: a bird', ['well, well', 'heron'], ['a clue', 'a bird']],
    [
      '1. oui, merci - pour accepter\n2. non - pour refuser',
      ['oui, merci', 'non'],
      ['pour accepter', 'pour refuser'],
    ],
    ['"yes, please"\nthanks', ['yes, please', 'thanks']],
    ['„ja, bitte“, danke', ['ja, bitte', 'danke']],
    ['« oui, merci » : pour accepter', ['oui, merci'], ['pour accepter']],
    ['"cat", "dog", "emu"', ['cat', 'dog', 'emu']],
    ['"cat, dog, emu"', ['cat', 'dog', 'emu']],
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => {
      const list = readWordList(text);
      assert.deepEqual([list.words, list.clues], [words, clues]);
    });
  }

  for (const clues of [undefined, ['polite', 'grateful']]) {
    it(`is written so that it reads back, ${clues ? 'with' : 'without'} clues`, () => {
      const words = ['yes, please', 'thanks'];
      const [puzzle] = parse(generateFile({ words, clues, rules: PRESETS[0].rules, seed: 1 }).text).puzzles;
      assert.deepEqual([puzzle.words, puzzle.clues], [words, clues]);
    });
  }
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyse } from '../../../../src/language/analyse';
import { fileNameFor, retitled, standalone } from '../../../../src/language/edits/standalone';
import { anyValidFile } from '../../support/any-plain';
import { SAMPLE } from '../../support/fixtures';
import { sweep } from '../../support/sweep';

const alone = (text, index) => standalone(analyse(text), index, 'spare');
const contentOf = ({ grid, words, rules }) => ({ grid, words, rules });

describe('a puzzle as a file of its own', () => {
  it('stays a contest puzzle, named after its file and its place', () => {
    assert.equal(
      alone(SAMPLE, 1).text,
      '1\n@title spare 2\n3 7\nUCFAEHT\nKNIGHTS\nCODETRY\n2\nAGE\nTHETHETHETHETH\n',
    );
  });

  it('keeps the rules stated for the whole file', () => {
    assert.equal(analyse(alone(`@wrap off\n${SAMPLE}`, 1).text).puzzles[0].rules.wrap, false);
  });

  it('keeps its title and comments, and states no rule that was unstated', () => {
    const text = '# Mine\n@title Pets\ncat\ndog\n@words\ncat\n';
    assert.deepEqual(alone(text, 0), { title: 'Pets', text });
  });

  it('is refused when its grid is broken', () => {
    assert.equal(alone(SAMPLE.replace('KNIGHTS', 'KNIGHT'), 1), undefined);
  });

  it('always reads back as the same puzzle, under its title', () => {
    const law = fc.property(anyValidFile, ({ text }) => {
      const analysis = analyse(text);
      analysis.puzzles.forEach((puzzle, index) => {
        const saved = standalone(analysis, index, 'spare');
        const { puzzles } = analyse(saved.text);
        assert.deepEqual(puzzles.map(contentOf), [contentOf(puzzle)]);
        assert.equal(puzzles[0].title, saved.title);
      });
    });
    fc.assert(law, sweep(120));
  });
});

describe('a new title', () => {
  it('replaces the old one, and stays on one line', () => {
    assert.equal(
      retitled('@title Old\r\nab-cd\r\nab\r\n', 'New\n@wrap on'),
      '@title New @wrap on\r\nab-cd\r\nab\r\n',
    );
  });

  it('is not given to a file of several puzzles', () => assert.equal(retitled(SAMPLE, 'New'), undefined));
});

describe('the file name of a saved puzzle', () => {
  it('is its title in any script, and a random ending', () => {
    assert.deepEqual(
      ['Pets: ../Cats?', 'Ζώα', '***', 'CON'].map((title) => fileNameFor(title, 35)),
      ['pets-cats-000000z.wsp', 'ζώα-000000z.wsp', 'puzzle-000000z.wsp', 'con-000000z.wsp'],
    );
  });

  it('is short, and has nothing that a file system refuses', () => {
    const law = fc.property(
      fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
      fc.nat(),
      (title, random) => {
        const name = fileNameFor(title, random);
        assert.match(name, /^[^\p{C}\s<>:"/\\|?*.]+\.wsp$/u);
        assert.ok(Buffer.byteLength(name) <= 200);
      },
    );
    fc.assert(law, { seed: 1 });
  });
});

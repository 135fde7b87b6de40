import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { writeGenerated } from '../../../../src/format/edits/generated';
import { FRUIT, made } from '../../../unit/support/generating';
import { scratchFile, wsp } from '../../support/run-wsp';

describe('wsp generate', () => {
  const list = FRUIT.join('\n');

  it('passes every flag on, and keeps notes out of the puzzle', () => {
    scratchFile('block.txt', 'ea, le');
    const flags =
      '--size 9x12 --seed 3 --count 2 --title Fruit --message Yum --block block.txt --directions R,D --wrap on';
    const { puzzles } = made(FRUIT, {
      size: { rows: 9, columns: 12 },
      seed: 3,
      count: 2,
      title: 'Fruit',
      message: 'Yum',
      blocked: ['ea', 'le'],
      rules: { directions: ['R', 'D'], wrap: true },
    });
    assert.deepEqual(wsp(['generate', '-', ...flags.split(' ')], `${list}\nPLUM`), {
      status: 0,
      stdout: writeGenerated(puzzles),
      stderr: 'wsp: note: "plum" is in the list more than once, and is kept once.\n',
    });
  });

  it('says how it read the columns of a glossary, until it is told', () => {
    const glossary = 'perro\tdog\ngato\tcat\n';
    const guessed = wsp(['generate', '-'], glossary);
    assert.match(guessed.stderr, /Every column was read as words.*--columns word,clue/);
    const told = wsp(['generate', '-', '--columns', 'clue,word'], glossary);
    assert.equal(told.stderr, '');
    assert.match(told.stdout, /- dog: perro\n- cat: gato\n$/);
  });

  it('makes a class set of levels, with clues, a note and a drawn shape', () => {
    scratchFile('shape.txt', '.#####.\n#######\n#######\n.#####.\n');
    const flags = ['--level', 'hard, easy', '--shape', 'shape.txt', '--note', 'Busca.'];
    const text = wsp(['generate', '-', ...flags], 'gato: maúlla\nperro: ladra\n').stdout;
    const { puzzles } = JSON.parse(wsp(['solve', '-', '--json'], text).stdout);
    assert.deepEqual(
      puzzles.map(({ directions, note, grid, words }) => [
        directions.length,
        note,
        grid[3][0],
        words[1].clue,
      ]),
      [
        [2, 'Busca.', '.', 'ladra'],
        [8, 'Busca.', '.', 'ladra'],
      ],
    );
  });

  it('gives the hidden message back as the first unused letters', () => {
    const text = wsp(['generate', '-', '--shape', 'Heart', '--message', 'Well done'], list).stdout;
    assert.match(
      JSON.parse(wsp(['solve', '-', '--json'], text).stdout).puzzles[0].unused,
      /^WELLDONE[A-Z]*$/,
    );
  });

  it('takes forward to mean left for a Hebrew list, and codes as they are', () => {
    const directionsFor = (set) =>
      /@directions (.*)/.exec(wsp(['generate', '-', '--directions', set], 'חתול\nכלב').stdout)[1];
    assert.deepEqual([directionsFor('forward'), directionsFor('R,D')], ['D L DL UL', 'R D']);
  });

  it('names the shapes, or the line of a bad drawing', () => {
    assert.match(
      wsp(['generate', '-', '--shape', 'hart'], list).stderr,
      /heart, star, triangle or a file, and there is no file hart/,
    );
    scratchFile('bad.txt', '###\n#o#\n');
    assert.match(
      wsp(['generate', '-', '--shape', 'bad.txt'], list).stderr,
      /bad.txt:2: Expected # .* found "o"/,
    );
  });

  it('chooses a seed that makes the same puzzle again', () => {
    const { stdout } = wsp(['generate', '-'], list);
    assert.equal(wsp(['generate', '-', '--seed', /seed (\d+)/.exec(stdout)[1]], list).stdout, stdout);
  });

  it('exits 1 and keeps the output file when the list is invalid or does not fit', () => {
    const kept = scratchFile('kept.wsp', 'keep me');
    for (const [words, message] of [
      ['cat\nb4t', /^<stdin>:2:2: error: .*not-a-letter/],
      ['elephant', /"elephant".*8×8/],
    ]) {
      const { status, stderr } = wsp(['generate', '-', '--size', '4', '-o', kept], words);
      assert.equal(status, 1, String(message));
      assert.match(stderr, message, String(message));
    }
    assert.equal(readFileSync(kept, 'utf8'), 'keep me');
  });

  it('exits 2 on wrong usage', () => {
    for (const args of [[], ['-', '--size', '0x4'], ['-', '--block', '-'], ['-', '--layout', 'dash']]) {
      assert.equal(wsp(['generate', ...args], list).status, 2, args.join(' '));
    }
  });
});

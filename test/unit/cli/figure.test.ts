import assert from 'node:assert/strict';
import { SAMPLE } from '../support/fixtures';
import { scratchFolder, wsp } from '../support/run-wsp';

describe('wsp export --figure', () => {
  const figure = (flags, input = SAMPLE) => wsp(['export', '-', '--to', 'svg', '--figure', ...flags], input);
  const numbersOf = (svg, axis) =>
    new RegExp(`class="${axis}-numbers".*?</g>`).exec(svg)[0].match(/(?<=>)\d+(?=<)/g);

  it('draws one puzzle with its words, and says which if none was chosen', () => {
    const { stdout } = figure(['--puzzle', '2']);
    assert.deepEqual([/data-word="AGE"/.test(stdout), /SEARCH|Word search/.test(stdout)], [true, false]);
    assert.match(figure([]).stderr, /shows puzzle 1 of 2/);
  });

  it('numbers the rows and the columns as the contest does', () => {
    const folder = scratchFolder('from-zero', { 'wsp.json': '{"output": {"countFrom": 0}}' });
    const { stdout } = figure(['--rules', `${folder}/wsp.json`], '1\n3 4\nABCD\nEFGH\nIJKL\n1\nDAB\n');
    assert.deepEqual(numbersOf(stdout, 'row'), ['0', '1', '2']);
    assert.deepEqual(numbersOf(stdout, 'column'), ['0', '1', '2', '3']);
  });

  it('refuses a puzzle that is not there, and a form that is no picture', () => {
    assert.match(figure(['--puzzle', '3']).stderr, /no puzzle 3; the last is puzzle 2/);
    assert.equal(figure(['--to', 'html']).status, 2);
  });
});

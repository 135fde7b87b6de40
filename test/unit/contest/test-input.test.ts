import assert from 'node:assert/strict';
import { HEAD_LENGTH } from '../../../src/contest/data-folder';
import { generateContestData } from '../../../src/contest/test-data';
import { compareWithSavedAnswers, isWordSearch } from '../../../src/contest/test-input';
import { analyse } from '../../../src/language/analyse';
import { SAMPLE, SAMPLE_ANSWER } from '../support/fixtures';

describe('isWordSearch', () => {
  for (const [expected, name, text] of [
    [true, 'the sample, from Windows', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
    [true, 'data too long to read whole', generateContestData({ count: 200, seed: 1 })],
    [true, 'data with a mistake', SAMPLE.replace('AGE', 'AXE')],
    [true, 'a dash file', 'cat-efg-ijk\ncat,gfe\n'],
    [false, 'an empty file', '\n'],
    [false, "another problem's strings", '2\n3 3\nABC\nDEF\nGHI\n2\nYES\nNOPE\n'],
    [false, 'a makefile', 'CC = @CC@\n\nall: main.o\n\t$(CC) -o main main.o\n'],
    [false, 'numbers', '2\n3 3\n1 2 3\n4 5 6\n7 8 9\n'],
    [false, 'a maze', '1\n3 4\n#..#\nS.#E\n.#..\n'],
  ]) {
    it(`is ${expected} of ${name}`, () => assert.equal(isWordSearch(text.slice(0, HEAD_LENGTH)), expected));
  }
});

describe('a saved answer file', () => {
  const PLAIN = '@wrap on\n. B D .\nT É C A\nS E A L\n. G H .\n@words\ncaté\nse al\n';
  const compare = (input, saved) => compareWithSavedAnswers(analyse(input), saved && Buffer.from(saved));
  const { rightAnswers: PLAIN_ANSWER } = compare(PLAIN, undefined);

  for (const [state, name, input, saved] of [
    ['current', 'is right', SAMPLE, SAMPLE_ANSWER],
    ['encoding', 'has CRLF', SAMPLE, SAMPLE_ANSWER.replaceAll('\n', '\r\n')],
    ['encoding', 'is UTF-16', SAMPLE, Buffer.from(`\ufeff${SAMPLE_ANSWER}`, 'utf16le')],
    ['encoding', 'is Windows-1252', PLAIN, Buffer.from(PLAIN_ANSWER, 'latin1')],
    ['stale', 'is blank', SAMPLE, ' \n'],
    ['stale', 'answers other puzzles', SAMPLE, 'Word search puzzle #1:\r\nDR 1 1 CAT\r\nNOT FOUND DOG\r\n'],
    ['stale', 'lists the positions in another grid', 'dog-efg\ndog\n', PLAIN_ANSWER],
    ['foreign', "is another problem's", SAMPLE, 'YES\n'],
    ['foreign', 'only looks like a grid', PLAIN, 'yes\nyes\n'],
    ['foreign', 'has another heading', SAMPLE, SAMPLE_ANSWER.replaceAll('Word search puzzle', 'Case')],
    ['foreign', 'names directions otherwise', SAMPLE, SAMPLE_ANSWER.replace(/^U /gm, 'N ')],
    ['foreign', 'counts from 0', SAMPLE, SAMPLE_ANSWER.replace(/ \d+/g, (number) => ` ${number - 1}`)],
    ['foreign', 'has no headings', SAMPLE, SAMPLE_ANSWER.replace(/^Word.*\n/gm, '')],
    ['foreign', "has someone's remark", SAMPLE, SAMPLE_ANSWER.replace('SEARCH', 'SEARCH (wraps)')],
    ['foreign', 'is the other kind of report', PLAIN, SAMPLE_ANSWER],
    ['invalid-input', 'is beside an input with errors', SAMPLE.replace('AGE', 'AXE'), SAMPLE_ANSWER],
    ['invalid-input', 'is beside an input with no words', 'hello\nworld\n', 'YES\n'],
  ]) {
    it(`is ${state} if it ${name}`, () => assert.equal(compare(input, saved).state, state));
  }
});

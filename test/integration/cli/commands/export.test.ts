import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, SAMPLE } from '../../../unit/support/fixtures';
import { textOfPages } from '../../../unit/support/pdf';
import { scratchFile, scratchFolder, wsp } from '../../support/run-wsp';

const DIST = join(__dirname, '..', '..', '..', '..', 'dist');

const generated = (list, ...flags) => wsp(['generate', '-', '--seed', '1', ...flags], list).stdout;

function exported(text, ...flags) {
  const path = scratchFile('out.pdf', 'kept');
  const result = wsp(['export', '-', '--to', 'pdf', '-o', path, ...flags], text);
  return { ...result, pdf: readFileSync(path) };
}

describe('wsp export --to pdf', () => {
  it('writes a class set with its clues as text', () => {
    const set = generated(fixture('spanish-clues.txt'), '--shape', 'heart', '--count', '5');
    const { pdf, stderr } = exported(
      set,
      '--list',
      'clues',
      '--answers',
      '--keys-per-page',
      '4',
      '--paper',
      'letter',
    );
    const pages = textOfPages(pdf);
    assert.deepEqual([pages.length, stderr], [7, '']);
    assert.match(pages[0].join(' '), /El segundo mes del año/);
    assert.match(pages[6].join(' '), /¿CÓMO ESTÁS\? [←-↙]/);
    assert.match(pdf.toString('latin1'), /MediaBox \[0 0 612 792\]/);
  });

  it('keeps Greek and Cyrillic as letters, and sets Hebrew from right to left', () => {
    const [page] = textOfPages(exported(generated('γάτα\nсобака\n', '--title', 'אב גד 12 (הו)')).pdf);
    assert.ok(page.includes('ΓΆΤΑ') && page.includes('СОБАКА'));
    assert.equal(page.slice(0, 3).join(''), '(וה) 12 דג בא');
  });

  it('paints every part of a key whose words wrap and share lines', () => {
    assert.equal(textOfPages(exported(SAMPLE, '--answers').pdf).length, 4);
  });

  it('names the letters that its font lacks, offers HTML, and keeps the file', () => {
    const { status, stderr, pdf } = exported('C A T\nD O G\n@title 猫\n@words\ncat\n');
    assert.deepEqual([status, pdf.toString()], [1, 'kept']);
    assert.match(stderr, /font lacks "猫".*--to html/);
  });

  it('writes nothing for a file with errors', () => {
    const { status, stdout, stderr, pdf } = exported(SAMPLE.replace('AGE', 'EMU'));
    assert.deepEqual([status, stdout, pdf.toString()], [1, '', 'kept']);
    assert.match(stderr, /word-not-found.*was not written/s);
  });

  it('numbers several files as one set, in the order given', () => {
    const files = ['Zoo', 'Ant'].map((title) =>
      scratchFile(`${title}.wsp`, generated('cat\ndog\n', '--title', title)),
    );
    const path = scratchFile('set.pdf', '');
    wsp(['export', ...files, '--to', 'pdf', '-o', path]);
    assert.deepEqual(
      textOfPages(readFileSync(path)).map((page) => page.slice(0, 2).join(' ')),
      ['Zoo 1', 'Ant 2'],
    );
    assert.match(wsp(['export', ...files, '--to', 'dash']).stderr, /takes one file; found 2/);
  });

  it('has its library in no bundle that loads at start, and ships the licences', () => {
    for (const bundle of ['cli.js', 'extension.js', 'worker.js']) {
      assert.doesNotMatch(readFileSync(join(DIST, bundle), 'utf8'), /%PDF/, bundle);
    }
    assert.match(
      readFileSync(join(DIST, 'THIRD-PARTY-NOTICES.txt'), 'utf8'),
      /dejavu-fonts-ttf.*Bitstream.*fontkit.*pdfkit/s,
    );
  });
});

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

describe('wsp export to a layout', () => {
  it('takes a contest file to plain and back', () => {
    const plain = wsp(['export', '-', '--to', 'plain'], SAMPLE).stdout;
    assert.equal(wsp(['export', '-', '--to', 'contest'], plain).stdout, SAMPLE);
  });

  it('gives the reason for a refusal, and keeps the output file', () => {
    const kept = scratchFile('kept.wsp', 'old');
    const { status, stderr } = wsp(['export', '-', '--to', 'dash', '-o', kept], 'C A T');
    assert.deepEqual([status, readFileSync(kept, 'utf8')], [1, 'old']);
    assert.match(stderr, /Puzzle 1 has one row/);
  });
});

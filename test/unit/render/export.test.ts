import assert from 'node:assert/strict';
import { analyse } from '../../../src/language/analyse';
import { printables } from '../../../src/language/views/printables';
import { exportPicture } from '../../../src/render/export';
import { SAMPLE } from '../support/fixtures';

function exported(text, form, options = {}) {
  return exportPicture(printables(analyse(text)), form, options).content;
}

function drawnWords(markup) {
  return Array.from(markup.matchAll(/data-word="([^"]*)"/g), ([, word]) => word);
}

describe('export', () => {
  for (const form of ['svg', 'html']) {
    it(`${form} draws answers only when asked, and marks a missing word`, () => {
      const text = '@wrap on\nTXCA\nEFGH\n\ncat\nemu\n';
      assert.deepEqual(drawnWords(exported(text, form)), []);
      assert.deepEqual(drawnWords(exported(text, form, { answers: true })), ['cat']);
      assert.match(exported(text, form, { answers: true }), /EMU \(not found\)/);
    });

    it(`${form} keeps titles and words as text`, () => {
      const markup = exported('@title </title><script>\u0001&\nCAT\nDOG\n@words\n<b>"x\n', form, {
        answers: true,
      });
      assert.doesNotMatch(markup, /<script|<b>"|<B>/);
      assert.ok(markup.includes('&lt;/title&gt;&lt;script&gt;\ufffd&amp;'));
    });

    it(`${form} prints in lower case when asked`, () => {
      assert.match(exported('CAT\nDOG\n\nCAT\n', form, { lowerCase: true }), />g<\/text>.*>cat</s);
    });
  }

  it('puts all the keys after all the puzzles, each on a page of its own', () => {
    const pages = exported(SAMPLE, 'html', { answers: true }).split('<section>').slice(1);
    assert.deepEqual(
      pages.map((page) => drawnWords(page).length),
      [0, 0, 5, 2],
    );
  });

  it('gives each html page a heading and a list, which a screen reader meets once', () => {
    const markup = exported('@title Pets & co\nCAT\nDOG\n\ncat\ndog\n', 'html', { answers: true });
    const textsOf = (pattern) => Array.from(markup.matchAll(pattern), ([, text]) => text);
    assert.deepEqual(textsOf(/<h1[^>]*>(.*?)<\/h1>/g), ['Pets &amp; co', 'Pets &amp; co']);
    assert.deepEqual(textsOf(/<li><bdi>(.*?)<\/bdi>/g), ['CAT', 'DOG', '1 CAT →', '2 DOG →']);
    assert.equal(markup.match(/<g aria-hidden="true">/g).length, 6);
  });

  it('says which ways words run', () => {
    assert.match(exported('@directions R D\nCAT\nDOG\n', 'html'), />Words run right and down.</);
    assert.match(exported('@wrap on\nCAT\nDOG\n', 'html'), /eight directions\. They may go off one edge/);
  });

  it('refuses a file with no grid', () => {
    assert.match(exportPicture([], 'svg', {}).refusal, /grid has errors/);
  });
});

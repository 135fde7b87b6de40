import assert from 'node:assert/strict';
import { analyse } from '../../../../src/language/analyse';
import { viewPuzzle } from '../../../../src/language/views/puzzle-view';
import { checkDraft } from '../../../../src/webview/preview/drafting';
import { drawnFinds, factsOf, foundEntries, listedEntries } from '../../../../src/webview/preview/entries';
import { reduce } from '../../../../src/webview/preview/reducer';
import { isGridBroken, pictureOf, restore, toSave } from '../../../../src/webview/preview/state';
import { fixture, SAMPLE } from '../../support/fixtures';

const BROKEN = SAMPLE.replace(/^(\d+ \d+\n)./m, '$1?');

function content(text, index = 0, more = {}) {
  const origin = { uri: 'file:///a.wsp', index, ...more.origin };
  const view = viewPuzzle(analyse(text), index);
  return { type: 'content', content: { view, mistakes: [], isBeingPlayed: false, ...more, origin } };
}

function after(...actions) {
  return actions.reduce(reduce, restore(undefined));
}

function listed(state) {
  return listedEntries(pictureOf(state), [], state.choices.cleared);
}

function found(state) {
  return foundEntries(pictureOf(state), state.search.found, state.choices);
}

function answer(id, ...words) {
  const place = (column) => [{ row: 0, column, direction: 'R', length: 3 }];
  const json = JSON.stringify(
    words.map((word, index) => ({ word, score: index, count: 1, placements: place(index) })),
  );
  return { type: 'found', id, outcome: { json, dictionary: 'words.txt' } };
}

describe('the preview page', () => {
  const shown = after(content(SAMPLE));
  const toggle = (state, entry) => reduce(state, { type: 'toggle', entry });

  it('keeps the last good picture while its puzzle is broken or emptied, and no other', () => {
    assert.equal(content(BROKEN).content.view.picture, undefined);
    assert.equal(pictureOf(reduce(shown, content(BROKEN))), pictureOf(shown));
    assert.equal(pictureOf(reduce(shown, content(''))), pictureOf(shown));
    assert.equal(pictureOf(after(content(SAMPLE, 1), content(BROKEN))), undefined);
    assert.equal(
      pictureOf(reduce(shown, content(BROKEN, 0, { origin: { uri: 'file:///b.wsp' } }))),
      undefined,
    );
  });

  it('shows no picture of a file that has gone, or of a puzzle that is being played', () => {
    assert.equal(pictureOf(reduce(shown, content('', 0, { whyMissing: 'a.wsp was deleted.' }))), undefined);
    assert.equal(pictureOf(reduce(shown, content(SAMPLE, 0, { isBeingPlayed: true }))), undefined);
  });

  it('keeps a word cleared through edits, until Solve or another puzzle', () => {
    const cleared = toggle(shown, listed(shown)[1]);
    const hidden = (state) =>
      listed(state)
        .filter(({ isDrawn }) => !isDrawn)
        .map(({ word }) => word);
    assert.deepEqual(hidden(reduce(cleared, content(SAMPLE.replace('5\nWORD\n', '4\n')))), ['SEARCH']);
    assert.deepEqual(hidden(reduce(cleared, { type: 'solve' })), []);
    assert.deepEqual(hidden([content(SAMPLE, 1), content(SAMPLE)].reduce(reduce, cleared)), []);
    assert.deepEqual(
      listed(cleared).map(({ colour }) => colour),
      listed(shown).map(({ colour }) => colour),
    );
  });

  it('chooses the word at the cursor, and keeps it while it is typed and while the view changes', () => {
    const state = [
      { type: 'cursor', target: { word: 1 } },
      content(SAMPLE.replace('SEARCH', 'SEARC')),
      { type: 'zoom', zoom: 2 },
      { type: 'fold', line: 'row 1' },
    ].reduce(reduce, shown);
    assert.equal(listed(state).find(({ id }) => id === state.choices.chosen).word, 'SEARC');
    assert.equal(toggle(state, listed(state)[1]).choices.chosen, undefined);
  });

  it('closes a new word first on Escape, and drops it when its puzzle goes', () => {
    const run = { row: 5, column: 0, direction: 'R', length: 3 };
    const state = [
      { type: 'choose', entry: 0 },
      { type: 'draft', run },
    ].reduce(reduce, shown);
    const escaped = reduce(state, { type: 'escape' });
    assert.deepEqual([escaped.draft, escaped.choices.chosen], [undefined, 0]);
    assert.equal(reduce(escaped, { type: 'escape' }).choices.chosen, undefined);
    assert.equal(reduce(state, content(SAMPLE)).draft, run);
    assert.equal(reduce(state, content(SAMPLE, 1)).draft, undefined);
  });

  describe('checks a new word', () => {
    const run = { row: 5, column: 0, direction: 'R', length: 4 };
    const errorOf = (state, changes = {}) =>
      checkDraft(pictureOf(state), { ...run, ...changes }, isGridBroken(state)).error;

    it('against the text, never against an old picture or one that lacks a row', () => {
      assert.equal(errorOf(shown), undefined);
      for (const text of [BROKEN, '', SAMPLE.replace(/^(6 12\n).*\n/m, '$1')])
        assert.match(errorOf(reduce(shown, content(text)), { row: 0 }), /^Fix the grid first/, text);
    });

    it('with its numbers as they were typed', () => {
      assert.equal(errorOf(shown, { row: 8 }), 'The grid has no row 9. Give a row from 1 to 6.');
      assert.equal(errorOf(shown, { column: -1 }), 'The grid has no column 0. Give a column from 1 to 12.');
      assert.equal(errorOf(shown, { row: NaN }), 'Give a row from 1 to 6.');
      for (const length of [0, 2.5, 1e9])
        assert.equal(errorOf(shown, { length }), 'Give a length from 1 to 1,000.', `length ${length}`);
    });
  });

  it('closes the opened lines to fit the panel, but not to zoom', () => {
    const opened = reduce(shown, { type: 'fold', line: 'row 1' });
    const linesAfter = (zoom) => reduce(opened, { type: 'zoom', zoom }).choices.openLines;
    assert.deepEqual([linesAfter(2), linesAfter('whole')], [['row 1'], []]);
  });

  it('counts a dictionary word as drawn while the filter hides it', () => {
    const state = [{ type: 'find' }, answer(1, 'CAT', 'DOG')].reduce(reduce, shown);
    const filtered = reduce(toggle(state, found(state)[0]), { type: 'set', changes: { filter: 'DO' } });
    assert.deepEqual(drawnFinds(filtered.search.found, filtered.choices), ['CAT']);
  });

  it('searches only while the dictionary shows, once for each question, and drops late answers', () => {
    assert.equal(reduce(shown, { type: 'dictionaryChanged' }).search.id, 0);
    const searching = reduce(shown, { type: 'find' });
    assert.equal(searching.search.id, 1);
    assert.equal(reduce(searching, content(SAMPLE.replace('SEARCH', 'SEARC'))).search.id, 1);
    assert.equal(reduce(searching, { type: 'dictionaryChanged' }).search.id, 2);
    const again = reduce(searching, { type: 'setBound', bound: 'max', letters: 2 });
    assert.deepEqual(again.choices.bounds, { min: 2, max: 2 });
    assert.equal(reduce(again, answer(1, 'CAT')).search.found, undefined);
    assert.equal(reduce(again, answer(2, 'CAT')).search.dictionary, 'words.txt');
  });

  it('filters dictionary words whatever their accents and case', () => {
    const state = [{ type: 'find' }, answer(1, 'CAFE', 'CAFÉ', 'STRAẞE', 'TEA')].reduce(reduce, shown);
    const matching = (filter) =>
      found(reduce(state, { type: 'set', changes: { filter } })).map(({ word }) => word);
    for (const filter of ['fe', ' FÉ', 'fe\u0301'])
      assert.deepEqual(matching(filter), ['CAFE', 'CAFÉ'], filter);
    assert.deepEqual(matching('ass'), ['STRAẞE']);
  });

  it("keeps a cleared dictionary word's place in the picture until Reset", () => {
    const state = [{ type: 'find' }, answer(1, 'CAT', 'DOG')].reduce(reduce, shown);
    const drawn = toggle(state, found(state)[1]);
    const cleared = toggle(drawn, found(drawn)[1]);
    const marks = (one) => found(one).map(({ isDrawn, hasPlace }) => [isDrawn, hasPlace])[1];
    assert.deepEqual([state, drawn, cleared].map(marks), [
      [false, false],
      [true, true],
      [false, true],
    ]);
    assert.deepEqual(marks(reduce(cleared, { type: 'findOnly', words: [] })), [false, false]);
  });

  it('saves its origin whole with its choices, and restores them', () => {
    assert.equal(toSave(after()), undefined);
    const state = toggle(after(content(SAMPLE, 0, { origin: { key: 'k' } })), listed(shown)[0]);
    const saved = JSON.parse(JSON.stringify(toSave(state)));
    assert.deepEqual([saved.uri, saved.index, saved.key], ['file:///a.wsp', 0, 'k']);
    assert.equal(listed(reduce(restore(saved), content(BROKEN)))[0].isDrawn, false);
  });

  it('calls no word missing while a row may be lost', () => {
    const missing = (text) =>
      pictureOf(after(content(text))).words.filter(
        ({ isMissing, reportLine }) => isMissing || /NOT/.test(reportLine),
      );
    assert.deepEqual(missing(SAMPLE.replace(/^(6 12\n).*\n/m, '$1')), []);
    assert.equal(missing(SAMPLE.replace('SEARCH', 'XEARCH')).length, 1);
  });

  it("lists each word's start, end, length and wraps, or where it nearly is", () => {
    const facts = (text, index, word) => {
      const state = after(content(text, index));
      return factsOf(pictureOf(state).grid, listed(state)[word]).join(', ');
    };
    const crowded = fixture('contest', 'crowded.wsp');
    assert.equal(facts(crowded, 2, 7), '← 2,11 to 2,3, 49 letters, wraps twice');
    assert.equal(facts(crowded, 2, 2), '→ 2,16 to 2,2, 7 letters, wraps once');
    assert.equal(facts(crowded.replace('\nQDGTXVPS', '\nQDGTAVPS'), 0, 2), 'nearly → 11,13, 8 letters');
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIRECTION_SETS } from '../../../../src/core/rules';
import { formatDocument } from '../../../../src/format/edits/format-document';
import { setRules } from '../../../../src/format/edits/set-rules';
import { addWords, removeWords, splitWord } from '../../../../src/format/edits/word-edits';
import { parse } from '../../../../src/format/parse';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import { anyContestFile, anyScraps, anyValidFile } from '../../support/any-plain';
import { meaningOf, problemCodes } from '../../support/meaning';
import { sweep } from '../../support/sweep';

/** `change` gives the edits to one puzzle, and what they should change in its meaning. */
function expectOnly(change) {
  fc.assert(
    fc.property(anyValidFile, fc.nat(), fc.nat(), ({ text }, puzzleChoice, choice) => {
      const file = parse(text);
      const index = puzzleChoice % file.puzzles.length;
      const before = meaningOf(text);
      const [edits, changed] = change(text, file, index, before[index].words, choice);
      const edited = applyEdits(text, edits);
      assert.deepEqual(
        [edited, meaningOf(edited), problemCodes(edited)],
        [edited, before.with(index, { ...before[index], ...changed }), []],
      );
      if (text.includes('\r')) assert.doesNotMatch(edited, /[^\r]\n/);
    }),
    sweep(60),
  );
}

describe('an edit changes only what it is asked to', function () {
  this.timeout(60_000);

  it('addWords', () => {
    expectOnly((text, file, index, words, choice) => {
      const added = file.layout.isJudgeInput || choice % 2 ? ['QUINCE', 'FIG'] : ['ice cream'];
      return [addWords(text, file, index, added), { words: [...words, ...added] }];
    });
  });

  it('removeWords, of one word', () => {
    expectOnly((text, file, index, words, choice) => [
      removeWords(text, file, index, [choice % words.length]).edits,
      { words: words.toSpliced(choice % words.length, 1) },
    ]);
  });

  it('removeWords', () => {
    expectOnly((text, file, index, words, choice) => {
      const isRemoved = (at) => at === choice % words.length || ((choice >> at) & 1) === 1;
      const removed = [...words.keys()].filter(isRemoved);
      return [
        removeWords(text, file, index, removed).edits,
        { words: words.filter((_, at) => !isRemoved(at)) },
      ];
    });
  });

  it('addWords leaves the rest of the puzzle as typed when no way of writing it reads back', () => {
    const text = 'Pets\n\ncat\ndog\n\n@words\ncat\n';
    assert.equal(applyEdits(text, addWords(text, parse(text), 0, ['a;b'])), `${text}a;b\n`);
  });

  it('splitWord', () => {
    expectOnly((text, file, index, words, choice) => [
      splitWord(text, file, index, choice % words.length, ['QUINCE', 'FIG']),
      { words: words.toSpliced(choice % words.length, 1, 'QUINCE', 'FIG') },
    ]);
  });

  it('setRules', () => {
    expectOnly((text, file, index, _, choice) => {
      const rules = { directions: Object.values(DIRECTION_SETS)[choice % 3], wrap: choice % 2 === 0 };
      return [setRules(text, file, index, rules), rules];
    });
  });
});

describe('formatDocument', () => {
  const format = (text) => applyEdits(text, formatDocument(text, parse(text)));

  it('keeps the meaning and every mark of any text, and is idempotent', () => {
    const marks = (text) => text.replace(/[\s+0]/g, '');
    fc.assert(
      fc.property(
        fc.oneof(
          anyValidFile.map(({ text }) => text),
          anyScraps,
        ),
        (text) => {
          const formatted = format(text);
          assert.deepEqual([meaningOf(formatted), marks(formatted)], [meaningOf(text), marks(text)]);
          assert.deepEqual(formatDocument(formatted, parse(formatted)), []);
        },
      ),
      sweep(120),
    );
  });

  it('leaves strict mode nothing to say about the spacing of a contest file', () => {
    fc.assert(
      fc.property(anyContestFile, ({ text }) => {
        const { problems } = analyse(format(`\ufeff ${text}`), { strict: true });
        assert.deepEqual(
          problems.filter(({ code }) => code === 'not-strict'),
          [],
        );
      }),
      sweep(50),
    );
  });
});

/** Feeds the readers mutated real inputs. For a long run, set FUZZ_SECONDS and FUZZ_SEED: see docs/development.md. */
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { judge } from '../../src/contest/judge/judge';
import { findWords } from '../../src/core/dictionary/find-words';
import { letterAt } from '../../src/core/grid';
import { foldLetter } from '../../src/core/letters';
import { readDictionary } from '../../src/format/dictionary';
import { formatDocument } from '../../src/format/edits/format-document';
import { cellSpanFinder } from '../../src/format/grid/cell-spans';
import { applyEdits } from '../../src/format/text/edit';
import { analyse } from '../../src/language/analyse';
import { isSolved } from '../../src/language/analysis';
import { answersOf, viewPuzzle } from '../../src/language/views/puzzle-view';
import { FILE_KINDS } from './support/file-kinds';
import { fixture, fixturePath, SAMPLE, SAMPLE_ANSWER } from './support/fixtures';

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  ...(SECONDS > 0 ? { numRuns: 1e9, interruptAfterTimeLimit: SECONDS * 1000 } : { numRuns: 150 }),
};

const PUZZLES = readdirSync(fixturePath(), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.wsp') && statSync(fixturePath(name)).isFile())
  .sort()
  .map((name) => fixture(name))
  .concat(FILE_KINDS.map(({ text }) => text));

const SPLINTERS = [
  '',
  '\n',
  '\n\n',
  '\r',
  ' ',
  '\t',
  ',',
  '-',
  '|',
  ':',
  '"',
  '#',
  '@',
  '0',
  '7',
  '99999999999',
  'a',
  'ß',
  'Я',
].concat([
  '\u0301',
  '\ud83d',
  '😀',
  '\ufeff',
  '\u0000',
  '\n---\n',
  '\n@words\n',
  '\n@wrap on\n',
  '\nWRAP\n',
  '..',
  ': ',
  ' (1, 2)',
  '\n3 3\n',
  '\nR1',
  '\n1\n',
  '> ',
  '\u000b',
  '.',
  ';',
]);

function mutated(originals) {
  const mutation = fc.record({
    at: fc.nat({ max: 5000 }),
    removed: fc.constantFrom(0, 0, 1, 1, 3, 12, 80),
    inserted: fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...SPLINTERS) },
      { weight: 1, arbitrary: fc.nat(5000) },
    ),
  });
  return fc
    .tuple(fc.constantFrom(...originals), fc.array(mutation, { maxLength: 6 }))
    .map(([original, mutations]) =>
      mutations.reduce((text, { at, removed, inserted }) => {
        const start = at % (text.length + 1);
        const piece =
          typeof inserted === 'string' ? inserted : text.slice(inserted % (text.length + 1)).slice(0, 20);
        return text.slice(0, start) + piece + text.slice(start + removed);
      }, original),
    );
}

function assertInside(text, located) {
  for (const { span, message } of located) {
    assert.ok(0 <= span.start && span.start <= span.end && span.end <= text.length, message);
    assert.doesNotMatch(message, /\b(undefined|NaN)\b/);
  }
}

describe('fuzzing', function () {
  this.timeout(SECONDS * 1000 + 60_000);
  const { puzzles: sample } = analyse(SAMPLE);

  it('puzzles: every span is right, every fix can be made, and formatting changes no answer', () => {
    const law = fc.property(
      mutated([...PUZZLES, ...Array(10).fill(SAMPLE)]),
      fc.boolean(),
      (text, strict) => {
        const analysis = analyse(text, { strict });
        assertInside(text, analysis.problems);
        for (const { edits } of analysis.problems.slice(0, 3).flatMap(({ fixes }) => fixes?.() ?? [])) {
          assertInside(
            text,
            edits.map((span) => ({ span, message: span.text })),
          );
        }
        for (const { grid, source } of analysis.puzzles.filter(isSolved)) {
          const corner = { row: grid.rows - 1, column: grid.columns - 1 };
          const { start, end } = cellSpanFinder(text, source)(corner);
          assert.equal(foldLetter(text.slice(start, end)) || '.', letterAt(grid, corner));
        }
        assert.equal(viewPuzzle(analysis, 0).total, analysis.puzzles.length);
        assert.equal(
          answersOf(analyse(applyEdits(text, formatDocument(text, analysis)))),
          answersOf(analysis),
        );
      },
    );
    fc.assert(law, RUNS);
  });

  it('dictionaries: problems have a place, and the valid lines can be searched', () => {
    const law = fc.property(
      mutated(['word,score\nWORD,7\nsearch\nknight;3\r\nice cream\ncafé,2.5\n']),
      (text) => {
        const { dictionary, problems } = readDictionary(text);
        assertInside(text, problems);
        const found = findWords(sample[0].grid, sample[0].rules, dictionary, { min: 1 });
        assert.ok(found.every(({ count, score }) => count > 0 && Number.isFinite(score)));
      },
    );
    fc.assert(law, RUNS);
  });

  it('judged outputs: only the right bytes are accepted, and anything else has a mistake with a place', () => {
    const law = fc.property(mutated([SAMPLE_ANSWER]), (output) => {
      const { verdict, mistakes } = judge(sample, output);
      assertInside(output, mistakes);
      assert.equal(verdict === 'accepted', output === SAMPLE_ANSWER);
      assert.equal(mistakes.length === 0, verdict === 'accepted');
    });
    fc.assert(law, RUNS);
  });
});

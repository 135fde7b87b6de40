import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import { fixAll } from '../../../../src/language/fixes/fix-all';
import { fixture, SAMPLE } from '../../support/fixtures';
import { sweep } from '../../support/sweep';

const ROWS = ['PLANETQ', 'ZOVBXJK', 'MWGCDHF', 'YUSIRQZ', 'KJXVCBW'];
const TEXTS = [
  SAMPLE,
  SAMPLE.replaceAll('\n', '\r\n'),
  '1\n3 4\nCATX\nAXYB\nTZWD\n2\nCAT\nTZW\n',
  `@wrap off\n1\n5 7\n${ROWS.join('\n')}\n3\nPLANET\nETQPL\nPOGIC\n`,
  `@directions straight\n${ROWS.join('\n')}\n\nWords:\nplanet\npogic\netqpl\nyusir mwgcd\nplanet\n`,
  `${ROWS.map((row) => [...row].join(' ')).join('\n')}\n\nplanit, pogic, yusir mwgcd, pogic\n`,
  fixture('plain', 'words-bulleted.wsp'),
  fixture('plain', 'size-line.wsp'),
  fixture('dash', '3.wsp'),
];

/** Each takes a line and a place in it, and gives the lines that stand there instead. */
const TYPOS = [
  () => [],
  (line) => [line, line],
  (line) => [line, ''],
  (line) => [line.toLowerCase()],
  (line) => [`${line} `],
  (line) => [line.replace(/\d+/, (count) => String(Number(count) + 1))],
  (line) => [line.replace(/\d+/, '0$&')],
  (line) => [line.replace('O', '0')],
  (line) => [line.replace('A', '\u0410')],
  (line) => ['@wrapp off', line],
  (line, at) => [line.slice(0, at), line.slice(at)],
  (line, at) => [line.slice(0, at) + line.slice(at).replace(/[A-Z]/, 'Q').replace(/[a-z]/, 'q')],
];

const anyCase = fc
  .tuple(fc.constantFrom(...TEXTS), fc.nat(), fc.nat(), fc.constantFrom(...TYPOS), fc.boolean(), fc.boolean())
  .map(([text, line, column, typo, strict, blocks]) => {
    const lineEnd = text.includes('\r') ? '\r\n' : '\n';
    const lines = text.split(lineEnd);
    const at = line % lines.length;
    return {
      text: lines.toSpliced(at, 1, ...typo(lines[at], column % (lines[at].length + 1))).join(lineEnd),
      options: { strict, blockedWords: blocks ? ['ZOV', 'EHA'] : undefined },
    };
  });

/** These change how the rest is read, which may show mistakes that were there all along. */
const OF_READING = ['directive', 'ambiguous-layout', 'other-rules'];

const countOf = ({ problems }, like) => problems.filter(({ message }) => message === like.message).length;

/** A grid that is given back brings back what it spelled. */
const totalOf = ({ problems }) => problems.filter(({ code }) => code !== 'blocked-word').length;

describe('every fix', function () {
  this.timeout(120_000);

  it('removes its problem, and leaves no more than it found', () => {
    const law = fc.property(anyCase, ({ text, options }) => {
      const before = analyse(text, options);
      for (const problem of before.problems) {
        for (const { title, edits, safe } of problem.fixes?.() ?? []) {
          const after = analyse(applyEdits(text, edits), options);
          assert.ok(countOf(after, problem) < countOf(before, problem), `"${title}" leaves ${problem.code}`);
          if (safe || OF_READING.includes(problem.code) || title.startsWith('Set @')) continue;
          assert.ok(totalOf(after) <= totalOf(before), `"${title}" adds problems`);
        }
      }
    });
    fc.assert(law, sweep(50));
  });

  it('that is safe is made by one Fix All', () => {
    const law = fc.property(anyCase, ({ text, options }) => {
      const { problems } = analyse(applyEdits(text, fixAll(text, options)), options);
      assert.deepEqual(
        problems.flatMap(({ fixes }) => fixes?.() ?? []).filter(({ safe }) => safe),
        [],
      );
    });
    fc.assert(law, sweep(40));
  });
});

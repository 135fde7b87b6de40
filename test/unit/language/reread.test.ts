import assert from 'node:assert/strict';
import { generateContestData } from '../../../src/contest/test-data';
import { Random } from '../../../src/core/random';
import { analyse } from '../../../src/language/analyse';
import { reread } from '../../../src/language/reread';
import { TYPOS, withTypo } from '../support/typos';

const TEXT = generateContestData({ count: 14, seed: 1 });
const PASTED = [
  '\n',
  '# note\n',
  '@wrap off\n',
  '@title T\n',
  '@layout plain\n',
  '---\n',
  '3 3\nABC\nDEF\nGHI\n1\nABC\n',
  '2\n',
  '\0\0\0\0',
];

/** All that a user could see. A span may carry its text, which says nothing more. */
const seen = ({ puzzles, problems, layout, ...rest }) => ({
  ...rest,
  layout: layout.name,
  puzzles: JSON.stringify(puzzles, (key, value) => (key === 'text' ? undefined : value)),
  problems: problems.map(({ fixes, ...problem }) => ({
    ...problem,
    fix: problem.code === 'word-not-found' || fixes?.(),
  })),
});

function edited(text, random) {
  const lines = text.split('\n');
  // Numbers are few, and they are what decides how the rest is read.
  const numbers = [...lines.keys()].filter((line) => /\d/.test(lines[line]));
  const line = random.pick([
    0,
    random.pick(numbers),
    random.pick(numbers) - 1,
    random.below(lines.length - 1),
  ]);
  if (line < 0 || lines[line] === '') return text;
  return random.pick([
    () => withTypo(text, line, random.pick(TYPOS), random),
    () => withTypo(text, line, random.pick(TYPOS), random),
    () => lines.toSpliced(line, 1, random.pick(PASTED) + lines[line]).join('\n'),
    () => lines.toSpliced(line, random.below(60)).join('\n'),
  ])();
}

describe('an analysis that is given the one before', () => {
  for (const [name, options] of Object.entries({ 'by default': {}, 'in strict mode': { strict: true } })) {
    it(`is the same as a whole one after any edits, ${name}`, () => {
      const random = new Random(1);
      let reused = 0;
      for (let round = 0; round < 6; round++) {
        let analysis = analyse(TEXT, options);
        for (const next of [(text) => edited(text, random), (text) => edited(text, random), () => TEXT]) {
          const text = next(analysis.text);
          reused += Number(reread(text, options, analysis) !== undefined);
          analysis = analyse(text, options, analysis);
          assert.deepEqual(seen(analysis), seen(analyse(text, options)), text);
        }
      }
      assert.ok(reused > 12, `Only ${reused} of 36 were reused.`);
    }).timeout(120_000);
  }

  it('searches only the puzzle that changed, its neighbours, and the ends of the file', () => {
    const before = analyse(TEXT);
    const { start } = before.puzzles[7].source.words[0];
    const after = analyse(`${TEXT.slice(0, start)}Q${TEXT.slice(start)}`, {}, before);
    const searched = after.puzzles.filter(({ matches }, index) => matches !== before.puzzles[index].matches);
    assert.deepEqual(
      searched.map(({ number }) => number),
      [1, 2, 7, 8, 9, 14],
    );
  });

  it('starts afresh under other options', () => {
    assert.equal(reread(TEXT, { wrap: false }, analyse(TEXT)), undefined);
  });
});

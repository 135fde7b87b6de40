import assert from 'node:assert/strict';
import { answerIfFlawless } from '../../../src/contest/quick-answers';
import { generateContestData } from '../../../src/contest/test-data';
import { DEFAULT_CONTEST } from '../../../src/core/contest';
import { Random } from '../../../src/core/random';
import { writeReport } from '../../../src/format/reports/report';
import { analyse } from '../../../src/language/analyse';
import { solvedAmong } from '../../../src/language/analysis';
import { spoiltInputs } from '../support/small-contests';

function reportIfNoProblem(text, options) {
  const analysis = analyse(text, options);
  const isClean = analysis.problems.length === 0 && analysis.puzzles.length > 0;
  return isClean ? writeReport(solvedAmong(analysis), analysis.layout.report) : undefined;
}

describe('answering a flawless input in one pass', () => {
  it("gives the analysis's report just where a strict one finds no problem", () => {
    let answered = 0;
    for (const { contest, inputs } of spoiltInputs(new Random(5))) {
      for (const input of inputs) {
        const answers = answerIfFlawless(input, contest);
        assert.equal(
          answers,
          reportIfNoProblem(input, { contest, strict: true }),
          JSON.stringify({ input, contest }),
        );
        if (answers === undefined) continue;
        assert.equal(answers, reportIfNoProblem(input, { contest }), JSON.stringify(input));
        answered++;
      }
    }
    assert.ok(answered > 50);
  });

  it('agrees on generated data, with no rules file', () => {
    const text = generateContestData({ count: 12, seed: 1 });
    assert.equal(answerIfFlawless(text, DEFAULT_CONTEST), reportIfNoProblem(text, {}) ?? assert.fail());
  });
});

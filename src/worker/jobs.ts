/** The table of jobs that a worker can run, and the function that runs one and sends back its replies. */
import { generateEdgeCaseInput } from '../contest/data/edge-case-input';
import { generateContestData } from '../contest/test-data';
import { isWordSearch } from '../contest/test-input';
import { generate } from '../core/generator/generate';
import type { GeneratorRequest, GeneratorResult, Refusal } from '../core/generator/request';
import { UserError } from '../core/user-error';
import { messageOf } from '../core/wording';
import { generateFile, type GeneratedFile } from '../format/edits/generate-file';
import type { FromWorker, ReportProgress, ToWorker } from '../protocol/worker';
import { judgeOutput, reportCoverage } from './contest-jobs';
import { findForPage, findForReport, prepareGame } from './dictionary-jobs';
import { analyseAndHold, query, release } from './held-analyses';
import { makePdf, planPackageWithFigure } from './print-jobs';
import { continueStress, gradeRun, prepareTest, reportTest, startStress } from './test-jobs';

const JOBS = {
  findForPage,
  findForReport,
  makePdf,
  planPackageWithFigure,
  makePuzzleFile,
  makePuzzles,
  generateContestData,
  generateEdgeCaseInput,
  judgeOutput,
  prepareTest,
  reportTest,
  gradeRun,
  startStress,
  continueStress,
  isWordSearch,
  reportCoverage,
  prepareGame,
  analyseAndHold,
  query,
  release,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** Progress is throttled to steps of this size. */
const PROGRESS_STEP = 0.01;

/** Never rejects: a failure is a reply too. */
export async function runJob({ job, input }: ToWorker, reply: (message: FromWorker) => void): Promise<void> {
  let reported = 0;
  const progress: ReportProgress = (fraction) => {
    if (Math.abs(fraction - reported) < PROGRESS_STEP) return;
    reported = fraction;
    reply({ type: 'progress', fraction });
  };
  try {
    const run = JOBS[job as JobName] as (input: unknown, progress: ReportProgress) => unknown;
    reply({ type: 'done', output: await run(input, progress) });
  } catch (error) {
    const stack = error instanceof Error ? error.stack : undefined;
    reply({ type: 'failed', message: messageOf(error), stack, isForUser: error instanceof UserError });
  }
}

function makePuzzles(request: GeneratorRequest, progress: ReportProgress): GeneratorResult {
  return generate(request, ({ fraction }) => progress(fraction));
}

function makePuzzleFile(request: GeneratorRequest, progress: ReportProgress): GeneratedFile | Refusal {
  return generateFile(request, ({ fraction }) => progress(fraction));
}

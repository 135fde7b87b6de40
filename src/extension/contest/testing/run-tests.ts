import * as vscode from 'vscode';
import { inParallel } from '../../../contest/run/in-parallel';
import type { FinishedTest, TestReport } from '../../../worker/test-jobs';
import { fileNameOf } from '../../documents/documents';
import type { Services } from '../../services';
import { comparesTokens } from '../settings';
import { asTerminalText, messageAtLine, messagesForMistakes, messageWithErrors, withGist } from './messages';
import type { Submission } from './submission';

/** An input, or the puzzle at one index of it. */
export interface Test {
  readonly item: vscode.TestItem;
  readonly uri: vscode.Uri;
  readonly index?: number;
}

export interface Outcome extends Test, FinishedTest {
  readonly report: TestReport;
}

export interface RunResult {
  /** In the order of the tests. An input with errors has none. */
  readonly outcomes: readonly Outcome[];
  /** What the failures share, or else the first of them. */
  readonly headline?: string;
  readonly compilerError?: string;
}

export interface RunRequest {
  readonly run: vscode.TestRun;
  readonly tests: readonly Test[];
  readonly submission: Submission;
  readonly source: vscode.Uri;
  readonly signal: AbortSignal;
}

/** Builds the solution, runs it on each test, and reports to the Testing view. Cancelling rejects. */
export async function runTests({ models, worker }: Services, request: RunRequest): Promise<RunResult> {
  const { run, tests, submission, source, signal } = request;
  for (const { item } of tests) run.enqueued(item);
  const program = await submission.build(source, signal);
  if ('compilerError' in program) {
    const headline = `${fileNameOf(source)} does not compile.`;
    run.appendOutput(asTerminalText(`${headline}\n${program.compilerError}`));
    run.errored(tests[0].item, messageWithErrors(headline, program.compilerError, source));
    return { outcomes: [], headline: withGist(headline, program.compilerError), ...program };
  }

  const finished = new Map<Test, Outcome>();
  let invalid: string | undefined;
  await inParallel(tests, submission.runner.jobs, async (test) => {
    const { item, uri, index } = test;
    const text = await models
      .get(uri)
      .renew()
      .read((snapshot) => snapshot.text, signal);
    const prepared = await worker.run('prepareTest', { text, index });
    if ('error' in prepared) {
      const message = `${fileNameOf(uri)} has errors, so it has no right output. ${prepared.error}`;
      invalid ??= message;
      run.appendOutput(asTerminalText(message));
      run.errored(item, messageAtLine(message, uri, prepared.line));
      return;
    }
    run.started(item);
    const ran = { text, index, execution: await program.run(prepared.input), tokens: comparesTokens(uri) };
    const outcome = { ...test, ...ran, report: await worker.run('reportTest', ran) };
    finished.set(test, outcome);
    // Wrong answers wait for the end, when what they share is known.
    if (outcome.report.mistakes.length === 0) show(request, outcome);
  });

  const outcomes = tests.flatMap((test) => finished.get(test) ?? []);
  const wrong = outcomes.filter(({ report }) => report.mistakes.length > 0);
  const plain = outcomes.map(({ text, index, execution, tokens }) => ({ text, index, execution, tokens }));
  const shared = wrong.length > 0 ? await worker.run('headlineOfRun', plain) : undefined;
  if (shared) run.appendOutput(asTerminalText(shared));
  for (const outcome of wrong) show(request, outcome, shared);
  const first = outcomes.find(({ report }) => report.verdict !== 'accepted');
  return { outcomes, headline: shared ?? (first && describeFailure(first)) ?? invalid };
}

function describeFailure({ uri, report, execution }: Outcome): string {
  const failure = report.mistakes.at(0)?.message ?? withGist(report.summary, execution.errors);
  return `${vscode.workspace.asRelativePath(uri)}: ${failure}`;
}

function show(
  { run, source }: RunRequest,
  { item, uri, report, execution }: Outcome,
  headline?: string,
): void {
  const { seconds, errors } = execution;
  const line = `${item.label}: ${report.summary} (${seconds.toFixed(2)} s)`;
  run.appendOutput(asTerminalText(`${line}\n${errors}`), undefined, item);
  if (report.verdict === 'accepted') {
    run.passed(item, seconds * 1000);
    return;
  }
  const messages =
    report.mistakes.length > 0
      ? messagesForMistakes(uri, report, headline)
      : messageWithErrors(report.summary, errors, source);
  run.failed(item, messages, seconds * 1000);
}

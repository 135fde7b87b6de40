/** Runs a solution on a list of tests, and reports each result to the Testing view. */
import * as vscode from 'vscode';
import { storedAnswersOf } from '../../../contest/answer-file';
import { inParallel } from '../../../contest/run/class-grading';
import {
  blamedLine,
  CompileError,
  gistOfErrors,
  withoutControlCodes,
  type RunDiagnosis,
} from '../../../contest/run/test-result';
import type { PlacedMistake } from '../../../worker/contest-jobs';
import type { FinishedTest, TestReport } from '../../../worker/test-jobs';
import { fileNameOf } from '../../documents/workspace';
import type { Services } from '../../services';
import { readSetting } from '../../settings';
import { editorFiles } from '../data/editor-files';
import type { Solutions } from './solutions';

/** An input, or the puzzle at one index of it. */
export interface EditorTest {
  readonly item: vscode.TestItem;
  readonly uri: vscode.Uri;
  readonly index?: number;
}

export interface TestOutcome extends EditorTest, FinishedTest {
  readonly report: TestReport;
}

export interface RunResult {
  /** The outcomes are in the order of the tests. An input with errors has none. */
  readonly outcomes: readonly TestOutcome[];
  /** The pattern that the failures share, or else a description of the first. */
  readonly headline?: string;
  readonly compilerError?: string;
  /** True if the program seems not to read its standard input. */
  readonly ignoredInput?: boolean;
}

interface RunRequest {
  readonly run: vscode.TestRun;
  readonly tests: readonly EditorTest[];
  readonly solutions: Solutions;
  readonly source: vscode.Uri;
  readonly signal: AbortSignal;
}

const MISTAKES_SHOWN = 20;
/** The outputs are cut to this many characters, because the diff editor is sent both in full. */
const LONGEST_DIFFERENCE = 2_000_000;

/** Builds the solution, runs it on each test, and reports to the Testing view. Cancelling rejects. */
export async function runTests(services: Services, request: RunRequest): Promise<RunResult> {
  const { run, tests, source } = request;
  for (const { item } of tests) run.enqueued(item);
  try {
    return await buildAndRun(services, request);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    run.appendOutput(asTerminalText(`${error.message}\n${error.output}`));
    run.errored(tests[0].item, messageWithErrors(error.message, error.output, source));
    return { outcomes: [], headline: withGist(error.message, error.output), compilerError: error.output };
  }
}

async function buildAndRun(services: Services, request: RunRequest): Promise<RunResult> {
  const { models, worker } = services;
  const { run, tests, solutions, source, signal } = request;
  await vscode.workspace.saveAll(false);
  const runProgram = await solutions.build(source, signal);
  const finished = new Map<EditorTest, TestOutcome>();
  let invalid: string | undefined;
  await inParallel(tests, solutions.runner.jobs, async (test) => {
    const { item, uri, index } = test;
    const text = await models
      .get(uri)
      .renew()
      .read((snapshot) => snapshot.text, signal);
    const rules = await services.rules.above(uri);
    const prepared = await worker.run('prepareTest', { text, index, rules });
    if ('error' in prepared) {
      const message = `${fileNameOf(uri)} has errors, so it has no right output. ${prepared.error}`;
      invalid ??= message;
      run.appendOutput(asTerminalText(message));
      run.errored(item, messageAtLine(message, uri, prepared.line));
      return;
    }
    run.started(item);
    const hasAnswerFile = index === undefined && uri.scheme !== 'untitled';
    const stored = hasAnswerFile ? await storedAnswersOf(editorFiles(services), uri) : undefined;
    const ran = {
      text,
      index,
      rules,
      stored,
      execution: await runProgram(prepared.input),
      tokens: !readSetting('exactOutput', uri),
    };
    const outcome = { ...test, ...ran, report: await worker.run('reportTest', ran) };
    finished.set(test, outcome);
    // Wrong answers are shown at the end, when the pattern that they share is known.
    if (outcome.report.mistakes.length === 0) show(request, outcome);
  });

  const outcomes = tests.flatMap((test) => finished.get(test) ?? []);
  const wrong = outcomes.filter(({ report }) => report.mistakes.length > 0);
  const plain = outcomes.map(({ text, index, rules, stored, execution, tokens }) => ({
    text,
    index,
    rules,
    stored,
    execution,
    tokens,
  }));
  const first = outcomes.find(({ report }) => report.verdict !== 'accepted');
  const diagnosis = first && (await worker.run('gradeRun', plain)).diagnosis;
  const shared = diagnosis && withRemedy(diagnosis);
  if (shared) run.appendOutput(asTerminalText(shared));
  for (const outcome of wrong) show(request, outcome, shared);
  const headline = shared ?? (first && describeFailure(first)) ?? invalid;
  return { outcomes, headline, ignoredInput: diagnosis?.remedy === 'input-file' };
}

function describeFailure({ uri, report, execution }: TestOutcome): string {
  const hasWrongWord = report.wordsRight < report.words && execution.missingOutputFile === undefined;
  const mistake = report.mistakes.at(0)?.message;
  const failure =
    hasWrongWord && mistake
      ? mistake
      : withGist(`${report.summary} ${mistake ?? ''}`.trim(), execution.errors);
  return `${vscode.workspace.asRelativePath(uri)}: ${failure}`;
}

function show(
  { run, source }: RunRequest,
  { item, uri, report, execution }: TestOutcome,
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

/**
 * Makes a failed test's messages: the headline with the first mistake, then a diff of the outputs, then each other
 * mistake at its word.
 */
function messagesForMistakes(input: vscode.Uri, report: TestReport, headline?: string): vscode.TestMessage[] {
  const { summary, mistakes, difference = { expected: '', actual: '' } } = report;
  const [expected, actual] = [difference.expected, difference.actual].map((text) =>
    text.slice(0, LONGEST_DIFFERENCE),
  );
  const [first, ...rest] = mistakes.slice(0, MISTAKES_SHOWN);
  const { start, end } = rangeOfMistake(first);
  // The editor shows a line's first message inline. That must not be the diff, which would appear as both texts run
  // together.
  return [
    at(new vscode.TestMessage([headline, first.message].filter(Boolean).join(' ')), input, end),
    at(vscode.TestMessage.diff(summary, expected, actual), input, start),
    ...rest.map((mistake) => at(new vscode.TestMessage(mistake.message), input, rangeOfMistake(mistake))),
  ];
}

/**
 * Makes a message with the program's error output, at the line of the source that a compiler or a stack trace names, if
 * one does.
 */
function messageWithErrors(summary: string, errors: string, source: vscode.Uri): vscode.TestMessage {
  const text = `${withGist(summary, errors)}\n\n${withoutControlCodes(errors)}`.trim();
  const line = blamedLine(errors, fileNameOf(source));
  return line === undefined ? new vscode.TestMessage(text) : messageAtLine(text, source, line);
}

function messageAtLine(text: string, uri: vscode.Uri, line: number): vscode.TestMessage {
  return at(new vscode.TestMessage(text), uri, new vscode.Position(line, 0));
}

function at(
  message: vscode.TestMessage,
  uri: vscode.Uri,
  where: vscode.Range | vscode.Position,
): vscode.TestMessage {
  message.location = new vscode.Location(uri, where);
  return message;
}

function rangeOfMistake({ start, end }: PlacedMistake): vscode.Range {
  return new vscode.Range(start.line, start.column, end.line, end.column);
}

export function withRemedy({ headline, remedy }: RunDiagnosis): string | undefined {
  return remedy === 'input-file'
    ? `${String(headline)} If it reads a file, name that in the setting wsp.inputFile.`
    : headline;
}

export function withGist(summary: string, errors: string): string {
  return `${summary} ${gistOfErrors(errors)}`.trim();
}

/** The Testing view's output is a terminal, so it needs CRLF line ends and would obey control codes. */
function asTerminalText(text: string): string {
  return `${withoutControlCodes(text).trimEnd()}\n`.replaceAll('\n', '\r\n');
}

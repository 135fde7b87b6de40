/** `wsp check` reports the problems of puzzle files, and with `--fix` applies the safe fixes. */
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { wordsRequiredTest } from '../../contest/data-folder';
import { isWordSearch, missingPartOf, NO_WORDS, withError } from '../../contest/test-input';
import { counted } from '../../core/wording';
import { applyEdits } from '../../format/text/edit';
import type { AnalysisOptions } from '../../language/analysis';
import { fixAll } from '../../language/fixes/fix-all';
import { CommandError } from '../exit';
import { displayName, readPuzzleFile, type PuzzleFile } from '../input';
import { analyseForScript } from '../operations';
import { addRuleOptions, jsonOption, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { asJson, editInPlace, writeOutput } from '../output';
import { DISK, forEachFile, PATHS_HELP } from '../paths';
import {
  failOnErrors,
  mergeProblems,
  printProblems,
  problemsJson,
  problemsWithFixesJson,
  type ProblemsJson,
} from '../problems';
import { printMessage, printReassurance } from '../streams';

interface CheckFlags extends RuleFlags, OutputFlags {
  readonly strict?: boolean;
  readonly fix?: boolean;
  readonly fixes?: boolean;
}

type Encoder = (text: string) => Buffer;

export function addCommand(program: Command): void {
  const command = program
    .command('check')
    .description('list the mistakes in puzzle files; to try a program, see test')
    .argument('<paths...>', `${PATHS_HELP}, or - for standard input`)
    .option('--strict', "refuse whatever a contest judge's validator would")
    .option('--fix', 'apply the safe fixes in place, then list what is left')
    .addOption(jsonOption())
    .addOption(new Option('--fixes', "add each problem's fixes to the JSON").implies({ json: true }))
    .addOption(outputOption().implies({ json: true }));
  addRuleOptions(command).action(check);
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const reports: ProblemsJson[] = [];
  const checked = { files: 0, problems: 0 };
  const requiresWords = wordsRequiredTest(DISK, isWordSearch);
  const checkFile = async (path: string): Promise<void> => {
    let file = await (flags.fix ? fixInPlace : readPuzzleFile)(path, flags);
    if (missingPartOf(file.analysis) === 'words' && (await requiresWords(resolve(path)))) {
      file = { ...file, analysis: withError(file.analysis, NO_WORDS) };
    }
    failOnErrors(file);
    checked.files++;
    checked.problems += file.analysis.problems.length;
    if (flags.json) reports.push((flags.fixes ? problemsWithFixesJson : problemsJson)(file));
    else printProblems(file);
  };
  // Without this, the JSON would make a file that could not be read look clean.
  const reportUnchecked = (path: string, message: string): void => {
    const problem = { line: 1, column: 1, severity: 'error', code: 'not-a-puzzle', message } as const;
    reports.push({ problems: [{ file: displayName(path), ...problem, ...(flags.fixes && { fixes: [] }) }] });
  };
  await forEachFile(paths, checkFile, reportUnchecked);
  if (flags.json) writeOutput(asJson(mergeProblems(reports)), flags.output);
  else if (checked.problems === 0 && !process.exitCode)
    printReassurance(`No problems in ${counted(checked.files, 'file')}.\n`);
}

/** Applies the safe fixes to a file, and returns its new analysis. A file that needs no fix is not written. */
async function fixInPlace(path: string, flags: AnalysisOptions): Promise<PuzzleFile> {
  if (path === '-' || statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new CommandError(`Can't fix ${displayName(path)}: --fix needs a file to write back to.`);
  }
  const file = await readPuzzleFile(path, flags);
  const { text, problems, options = flags } = file.analysis;
  const edits = problems.length > 0 ? fixAll(text, options) : [];
  if (edits.length === 0) return file;

  const encode = encoderOf(text, readFileSync(path));
  if (!encode)
    throw new CommandError(`Can't fix ${path}: its bytes would not be kept. Save it as UTF-8 first.`);
  const fixed = applyEdits(text, edits);
  editInPlace(path, encode(fixed));
  printMessage(`${path}: made ${counted(edits.length, 'change')}.\n`);
  return { ...file, analysis: analyseForScript(fixed, options) };
}

/** Finds the encoding that turns the text back into exactly these bytes, so that only the fixes change the file. */
function encoderOf(text: string, bytes: Buffer): Encoder | undefined {
  const encoders: Encoder[] = [
    (written) => Buffer.from(written),
    (written) => Buffer.from(written, 'utf16le'),
    (written) => Buffer.from(written, 'utf16le').swap16(),
    (written) => inSingleBytes(written, text, bytes),
  ];
  return encoders.find((encode) => encode(text).equals(bytes));
}

/** Encodes in the file's own single-byte encoding. A safe fix adds only ASCII, so the file shows every other byte. */
function inSingleBytes(written: string, text: string, bytes: Buffer): Buffer {
  const byteOf = Uint8Array.from({ length: 0x10000 }, (_, unit) => unit);
  for (let at = 0; at < text.length; at++) byteOf[text.charCodeAt(at)] = bytes[at];
  return Buffer.from(Uint8Array.from({ length: written.length }, (_, at) => byteOf[written.charCodeAt(at)]));
}

/** `wsp export` writes puzzles as PDF, HTML or SVG, or converts a file to another layout. */
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Option, type Command } from 'commander';
import { listed } from '../../core/wording';
import { convert } from '../../format/edits/convert';
import { isLayoutName, LAYOUT_NAMES, type LayoutName } from '../../format/layouts/names';
import { LAYOUTS } from '../../format/layouts/registry';
import { printables } from '../../language/views/printables';
import { exportPicture, PICTURE_FORMS } from '../../render/export';
import { loadPdfWriter, PDF_FILES } from '../../render/pdf/load';
import {
  LIST_STYLES,
  MOST_KEYS_PER_PAGE,
  PAPER_NAMES,
  type Exported,
  type Printable,
  type PrintOptions,
} from '../../render/printable';
import { CommandError, EXIT } from '../exit';
import { readPuzzleFile, type PuzzleFile } from '../input';
import { addRuleOptions, outputOption, wholeNumber, type OutputFlags, type RuleFlags } from '../options';
import { allowReplacingInput, writeOutput } from '../output';
import { forEachFile, PATHS_HELP } from '../paths';
import { failOnErrors, printProblems } from '../problems';
import { printMessage } from '../streams';

const TARGETS = ['pdf', ...PICTURE_FORMS, ...LAYOUT_NAMES] as const;

interface ExportFlags extends RuleFlags, OutputFlags, PrintOptions {
  readonly to: (typeof TARGETS)[number];
  readonly puzzle?: number;
}

export function addCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write the puzzles as pages, a picture or another layout')
    .argument('<paths...>', `${PATHS_HELP}, or - for standard input; a layout takes one file`)
    .addOption(
      new Option('--to <form>', 'the form to write; by default, the ending of the -o file').choices(TARGETS),
    )
    .option('--answers', 'add pages of answer keys; in svg, draw the answers')
    .addOption(
      new Option('--list <what>', 'what goes under the grid; by default, the words').choices(LIST_STYLES),
    )
    .option('--lower-case', 'print in lower case')
    .option('--large-print', 'pdf and html: print in larger type')
    .option(
      '--keys-per-page <n>',
      `pdf and html: from 1, the default, to ${MOST_KEYS_PER_PAGE}`,
      wholeNumber(1, MOST_KEYS_PER_PAGE),
    )
    .addOption(
      new Option('--paper <size>', 'by default, pdf is for a4 and html fits both').choices(PAPER_NAMES),
    )
    .addOption(
      new Option(
        '--figure',
        'svg and pdf: one grid with its row and column numbers and its words drawn, for a problem statement',
      ).conflicts(['list', 'largePrint', 'keysPerPage', 'paper']),
    )
    .option('--puzzle <n>', 'only this puzzle, counted from 1; not for a layout', wholeNumber(1))
    .addOption(outputOption());
  addRuleOptions(command).action((paths: readonly string[], flags: Partial<ExportFlags>) =>
    exportFiles(paths, { ...flags, to: flags.to ?? targetOf(flags.output) }),
  );
}

function targetOf(output = ''): ExportFlags['to'] {
  const target = (['pdf', ...PICTURE_FORMS] as const).find(
    (form) => extname(output).toLowerCase() === `.${form}`,
  );
  if (target) return target;
  throw new CommandError(`Expected --to ${listed(TARGETS, 'or')}, or -o with a name such as sheets.pdf.`);
}

async function exportFiles(paths: readonly string[], flags: ExportFlags): Promise<void> {
  const { to, output = '-' } = flags;
  if (to === 'pdf' && output === '-' && process.stdout.isTTY) {
    throw new CommandError("A PDF can't be shown in a terminal. Name a file for it with -o.");
  }
  if (flags.figure && to !== 'svg' && to !== 'pdf')
    throw new CommandError(`--figure takes --to svg or --to pdf; found ${to}.`);
  if (flags.puzzle !== undefined && isLayoutName(to))
    throw new CommandError(`--to ${to} converts the whole file, so it takes no --puzzle.`);
  if (isLayoutName(to)) allowReplacingInput();
  const files: PuzzleFile[] = [];
  await forEachFile(paths, async (path) => {
    const file = await readPuzzleFile(path, flags);
    printProblems(file);
    failOnErrors(file);
    files.push(file);
  });
  if (process.exitCode === EXIT.unusable) return;

  const name = files.length === 1 ? files[0].name : `${files.length} files`;
  const result = await exportAs(files, flags);
  if ('refusal' in result) {
    const wayOut = result.lacksLetters ? ' Use --to html.' : '';
    throw new CommandError(`Can't export ${name} to ${to}. ${result.refusal}${wayOut}`, EXIT.failed);
  }
  for (const note of result.notes) printMessage(`${files.length === 1 ? name : 'wsp'}: note: ${note}\n`);
  // With errors, the named file is kept, and the valid puzzles go to standard output, unless they are a PDF.
  if (!process.exitCode || output === '-') writeOutput(result.content, output);
  else if (to === 'pdf') printMessage(`wsp: ${output} was not written, because of the errors.\n`);
  else writeOutput(result.content, undefined);
}

async function exportAs(
  files: readonly PuzzleFile[],
  flags: ExportFlags,
): Promise<Exported<string | Uint8Array>> {
  const { to } = flags;
  if (isLayoutName(to)) return inLayout(files, to);
  const puzzles = chosenPuzzles(files, flags);
  return to === 'pdf' ? writePdf(puzzles, flags) : exportPicture(puzzles, to, flags);
}

export async function writePdf(
  puzzles: readonly Printable[],
  options: PrintOptions,
): Promise<Exported<Uint8Array>> {
  const write = await loadPdfWriter(pathToFileURL(join(__dirname, PDF_FILES.writer)).href);
  const [regular, bold] = [PDF_FILES.regular, PDF_FILES.bold].map((font) =>
    readFileSync(join(__dirname, font)),
  );
  return write({ puzzles, options, fonts: { regular, bold } });
}

/** A puzzle with errors keeps its number, so `--puzzle` counts as the problems do. */
function chosenPuzzles(files: readonly PuzzleFile[], { figure, puzzle }: ExportFlags): Printable[] {
  if (puzzle === undefined && !figure) return numberedInTurn(files);
  const all = files.flatMap(({ analysis }) => analysis.puzzles.map((_, index) => ({ analysis, index })));
  if (all.length === 0) return [];
  const chosen = all.at((puzzle ?? 1) - 1);
  if (!chosen) throw new CommandError(`There is no puzzle ${puzzle ?? 1}; the last is puzzle ${all.length}.`);
  if (puzzle === undefined && all.length > 1)
    printMessage(`wsp: note: The figure shows puzzle 1 of ${all.length}. Choose another with --puzzle.\n`);
  return printables(chosen.analysis, chosen.index);
}

function inLayout(files: readonly PuzzleFile[], name: LayoutName): Exported<string> {
  if (files.length > 1) throw new CommandError(`--to ${name} takes one file; found ${files.length}.`);
  const [{ analysis }] = files;
  const result = convert(analysis.text, analysis, LAYOUTS[name], analysis.options?.contest);
  return 'refusal' in result ? result : { content: result.text, notes: result.notes };
}

/** Several files make one set, so their numbers run on. */
function numberedInTurn(files: readonly PuzzleFile[]): Printable[] {
  const puzzles = files.flatMap(({ analysis }) => printables(analysis));
  return files.length === 1 ? puzzles : puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
}

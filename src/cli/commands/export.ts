import { Option, type Command } from 'commander';
import { convert, type Conversion } from '../../format/edits/convert';
import { isLayoutName, LAYOUT_NAMES } from '../../format/layouts/names';
import { LAYOUTS } from '../../format/layouts/registry';
import { isSolved, type Analysis } from '../../language/analysis';
import { exportPicture, PICTURE_FORMS } from '../../render/export';
import type { PrintOptions } from '../../render/printable';
import { CommandError, EXIT } from '../exit';
import { readPuzzleFile } from '../input';
import { addRuleOptions, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { printProblems, writeResult } from '../problems';
import { printMessage } from '../streams';

const TARGETS = [...PICTURE_FORMS, ...LAYOUT_NAMES] as const;

interface ExportFlags extends RuleFlags, OutputFlags, PrintOptions {
  readonly to: (typeof TARGETS)[number];
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write the puzzles in another form')
    .argument('<file>', 'a puzzle file, or - for standard input')
    .addOption(new Option('--to <form>', 'the form to write').choices(TARGETS).makeOptionMandatory())
    .option('--answers', 'svg and html: draw the answers, or add pages of answer keys')
    .option('--lower-case', 'svg and html: print in lower case')
    .option('--large-print', 'html: print in larger type')
    .addOption(outputOption());
  addRuleOptions(command).action(exportFile);
}

function exportAs(analysis: Analysis, flags: ExportFlags): Conversion {
  if (isLayoutName(flags.to)) return convert(analysis.text, analysis, LAYOUTS[flags.to]);
  const picture = exportPicture(analysis.puzzles.filter(isSolved), flags.to, flags);
  return 'text' in picture ? { ...picture, notes: [] } : picture;
}

async function exportFile(path: string, flags: ExportFlags): Promise<void> {
  const file = await readPuzzleFile(path, flags);
  printProblems(file);
  const result = exportAs(file.analysis, flags);
  if ('refusal' in result) {
    throw new CommandError(`Can't export ${file.name} to ${flags.to}. ${result.refusal}`, EXIT.failed);
  }
  for (const note of result.notes) printMessage(`${file.name}: note: ${note}\n`);
  writeResult(file, result.text, flags.output);
}

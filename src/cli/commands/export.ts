import { Option, type Command } from 'commander';
import { convert, type Conversion } from '../../format/convert';
import { LAYOUTS } from '../../format/layout';
import type { Analysis } from '../../language/analysis';
import { CommandError, EXIT } from '../exit';
import { readPuzzleFile } from '../input';
import { addRuleOptions, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { printProblems, writeResult } from '../problems';

const TARGETS = [...LAYOUTS] as const;

interface ExportFlags extends RuleFlags, OutputFlags {
  readonly to: (typeof TARGETS)[number];
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write the puzzles in another form')
    .argument('<file>', 'a puzzle file, or - for standard input')
    .addOption(new Option('--to <form>', 'the form to write').choices(TARGETS).makeOptionMandatory())
    .addOption(outputOption());
  addRuleOptions(command).action(exportFile);
}

function exportAs(analysis: Analysis, { to }: ExportFlags): Conversion {
  return convert(analysis.text, analysis, to);
}

async function exportFile(path: string, flags: ExportFlags): Promise<void> {
  const file = await readPuzzleFile(path, flags);
  printProblems(file);
  const result = exportAs(file.analysis, flags);
  if ('refusal' in result) {
    throw new CommandError(`Can't export ${file.name} to ${flags.to}. ${result.refusal}`, EXIT.failed);
  }
  for (const note of result.notes) process.stderr.write(`${file.name}: note: ${note}\n`);
  await writeResult(file, result.text, flags.output);
}

/** `npm run bench -- [--full] [SECTION...]`. See docs/performance.md. */
import { cpus } from 'node:os';
import { commandRows, testDataRows } from './command';
import { dictionaryRows } from './dictionary';
import { editorRows } from './editor';
import { generationRows } from './generation';
import { growthRows, keystrokeRows } from './growth';
import { IS_FULL } from './measure';
import { packageRows } from './package';
import { formatTable, type Row } from './rows';
import { contestRows, largeRows } from './search';
import { classRows, testCommandRows } from './test-command';

const SECTIONS: Record<string, () => Row[] | Promise<Row[]>> = {
  contest: contestRows,
  large: largeRows,
  dictionary: dictionaryRows,
  growth: growthRows,
  keystroke: keystrokeRows,
  generation: generationRows,
  command: commandRows,
  data: testDataRows,
  test: testCommandRows,
  class: classRows,
  package: packageRows,
  editor: editorRows,
};

/** These start hundreds of programs, a compiler or a VS Code, so they run only by name or with `--full`. */
const SLOW_SECTIONS = ['test', 'class', 'package', 'editor'];

async function main(args: string[]) {
  const names = args.filter((arg) => arg !== '--full');
  const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown)
    throw new Error(`No section is named ${unknown}. Choose from: ${Object.keys(SECTIONS).join(', ')}.`);

  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model.trim()}`);
  if (!IS_FULL) console.log('A quick run, so the figures are rough. Add `-- --full` for exact ones.');
  const usual = Object.keys(SECTIONS).filter((name) => IS_FULL || !SLOW_SECTIONS.includes(name));
  for (const name of names.length > 0 ? names : usual) {
    console.log(`\n${formatTable(name, await SECTIONS[name]())}`);
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

/** `npm run bench` runs every section, and `npm run bench -- NAME...` those named. See docs/performance.md. */
import { cpus } from 'node:os';
import { commandRows } from './command';
import { dictionaryRows } from './dictionary';
import { editorRows } from './editor';
import { generationRows } from './generation';
import { growthRows, keystrokeRows } from './growth';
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
  test: testCommandRows,
  class: classRows,
  editor: editorRows,
};

async function main(names: string[]) {
  const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown)
    throw new Error(`No section is named ${unknown}. Choose from: ${Object.keys(SECTIONS).join(', ')}.`);

  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model.trim()}`);
  for (const name of names.length > 0 ? names : Object.keys(SECTIONS)) {
    console.log(`\n${formatTable(name, await SECTIONS[name]())}`);
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

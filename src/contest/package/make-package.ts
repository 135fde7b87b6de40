/** Makes a folder a Kattis package, or brings it up to date. `wsp package` and Make a Judge's Package share this. */
import type { Contest } from '../../core/contest';
import { freshSeed } from '../../core/generator/request';
import { counted } from '../../core/wording';
import { decodeText } from '../../format/text/decode';
import type { FileSystem } from '../data-folder';
import { readRecord, RECORD_FILE, writeRecord, type PackagePlan, type PlanRequest } from './plan';
import { loadProgramSources } from './programs';

export interface PackageOptions {
  readonly contest: Contest;
  /** The default is the package's own seed, so that a second run changes nothing. A new package gets a random one. */
  readonly seed?: number;
  readonly readFromDist: (name: string) => Promise<Uint8Array>;
  /** Calls `planPackage`. The editor does that in a worker. */
  readonly plan: (request: PlanRequest) => Promise<PackagePlan>;
}

export interface PackageResult {
  readonly written: readonly string[];
  readonly removed: readonly string[];
  /** A sentence about each of the setter's files that was left alone, and about anything else that they should know. */
  readonly warnings: readonly string[];
  readonly summary: string;
}

/** Nothing outside these is read, written or removed, whatever the record says. */
const PARTS = [
  'problem.yaml',
  'problem_statement',
  'data/sample',
  'data/secret',
  'input_validators',
  'submissions/accepted',
  'submissions/wrong_answer',
];
/** This is deep enough for any groups of tests, and stops a symbolic link that leads back up from looping for ever. */
const DEEPEST_PATH = 8;

export async function makePackage<Path>(
  files: FileSystem<Path>,
  folder: Path,
  { contest, seed, readFromDist, plan }: PackageOptions,
): Promise<PackageResult> {
  const locate = (path: string): Path =>
    path.split('/').reduce((above, name) => files.join(above, name), folder);
  const recordFile = locate(RECORD_FILE);
  const recordText = (await files.exists(recordFile)) ? decodeText(await files.read(recordFile)) : undefined;
  const previous = recordText === undefined ? undefined : readRecord(recordText);

  const { writes, removals, left, notes, record } = await plan({
    contest,
    seed: seed ?? previous?.seed ?? freshSeed(),
    sources: await loadProgramSources(readFromDist),
    record: previous,
    existing: await readParts(files, locate),
  });

  // If this run is cut short, the next one needs the seed to recognise the files that were written.
  if (record.seed !== previous?.seed)
    await files.write(recordFile, writeRecord({ ...record, checksums: previous?.checksums ?? {} }));
  for (const [path, bytes] of writes) await files.write(locate(path), bytes);
  for (const path of removals) await files.remove(locate(path));
  if (writeRecord(record) !== recordText) await files.write(recordFile, writeRecord(record));

  const name = files.nameOf(folder);
  const changes = `wrote ${counted(writes.size, 'file')}${removals.length > 0 ? ` and removed ${removals.length}` : ''}`;
  return {
    written: [...writes.keys()].sort(),
    removed: removals,
    warnings: [
      ...left.map(({ path, reason }) => `Left ${path} as it is: ${reason}.`).sort(),
      ...notes,
      ...(/^[a-z0-9]+$/.test(name)
        ? []
        : ["Kattis wants only a-z and 0-9 in the folder's name, so rename it before you upload it."]),
    ],
    summary: `The package in ${name} has seed ${record.seed}: ${writes.size + removals.length > 0 ? changes : 'nothing had to change'}.`,
  };
}

async function readParts<Path>(
  files: FileSystem<Path>,
  locate: (path: string) => Path,
): Promise<Map<string, Uint8Array | undefined>> {
  const existing = new Map<string, Uint8Array | undefined>();
  async function visit(path: string, isFolder: boolean): Promise<void> {
    if (!isFolder) existing.set(path, await files.read(locate(path)).catch(() => undefined));
    else if (path.split('/').length < DEEPEST_PATH) {
      for (const entry of await files.list(locate(path)))
        if (!entry.name.startsWith('.')) await visit(`${path}/${entry.name}`, entry.isFolder);
    }
  }
  for (const part of PARTS) if (await files.exists(locate(part))) await visit(part, part !== 'problem.yaml');
  return existing;
}

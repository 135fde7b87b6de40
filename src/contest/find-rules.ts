/** Finds the `wsp.json` that governs a folder: its own, or else the nearest one above it. The editor and the command share this. */
import type { GoverningRules } from '../format/parsed';
import { readRules, RULES_FILE_NAME } from '../format/rules-file';
import { decodeText } from '../format/text/decode';
import type { FileSystem } from './data-folder';

type Files<Path> = Pick<FileSystem<Path>, 'join' | 'exists' | 'read'>;

/** `folder` is absolute, so that its parents end at a root. */
export async function findRulesFile<Path>(files: Files<Path>, folder: Path): Promise<Path | undefined> {
  const path = files.join(folder, RULES_FILE_NAME);
  if (await files.exists(path)) return path;
  const parent = files.join(folder, '..');
  return String(parent) === String(folder) ? undefined : findRulesFile(files, parent);
}

/** `name` is how a message should call the file. */
export async function loadRules<Path>(files: Files<Path>, path: Path, name: string): Promise<GoverningRules> {
  const rules = readRules(decodeText(await files.read(path)));
  return 'message' in rules ? { rulesError: `${name}: ${rules.message}` } : { contest: rules };
}

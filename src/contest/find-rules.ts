/** Finds the `wsp.json` that governs a folder: its own, or else the nearest one above it. The editor and the command share this. */
import type { GoverningRules } from '../format/parsed';
import { readRules, RULES_FILE_NAME } from '../format/rules-file';
import { decodeText } from '../format/text/decode';

/** The part of a disk that is needed here. `Path` is a string for the command, and a URI for the editor. */
interface Files<Path> {
  join(folder: Path, name: string): Path;
  exists(path: Path): Promise<boolean>;
  read(file: Path): Promise<Uint8Array>;
}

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

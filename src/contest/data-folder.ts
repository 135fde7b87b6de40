/**
 * Decides which files of a folder are a contest's inputs, and finds the `wsp.json` that governs them. The editor and the
 * command both ask here, so they agree.
 *
 * In a folder that the user names, every `.in` and `.wsp` file is an input, however broken: a file that was left out because
 * it doesn't look like a word search would never be reported. A file's content is read only to decide whether a folder that
 * the editor comes across belongs to this problem or to another.
 */
import { DEFAULT_CONTEST, type Contest } from '../core/contest';
import { UserError } from '../core/user-error';
import type { GoverningRules } from '../format/parsed';
import { readRules, RULES_FILE_NAME } from '../format/rules-file';
import { decodeText } from '../format/text/decode';

interface FolderEntry {
  readonly name: string;
  /** A link to a folder counts as one. */
  readonly isFolder: boolean;
}

/** The file operations that the contest code needs. `Path` is a string for the command, and a URI for the editor. */
export interface FileSystem<Path> {
  nameOf(path: Path): string;
  /** `name` may be `..`. */
  join(folder: Path, name: string): Path;
  exists(path: Path): Promise<boolean>;
  /** Where a folder really is, after following links. */
  realPath(folder: Path): Promise<string>;
  list(folder: Path): Promise<readonly FolderEntry[]>;
  read(file: Path): Promise<Uint8Array>;
  /** Writes whole or not at all, and makes a missing folder. Text is written as UTF-8. */
  write(file: Path, content: string | Uint8Array): Promise<void>;
  remove(file: Path): Promise<void>;
}

/** The part of a file system that finding and reading `wsp.json` needs. */
type RulesFileSystem<Path> = Pick<FileSystem<Path>, 'join' | 'exists' | 'read'>;

export interface DataFolder<Path> {
  readonly path: Path;
  readonly isRecursive: boolean;
}

export interface Skipped<Path> {
  readonly path: Path;
  /** The rest of a sentence that starts "Skipped NAME: ". */
  readonly reason: string;
}

export interface Listing<Path> {
  /** These are sorted by path. */
  readonly inputs: Path[];
  readonly skipped: Skipped<Path>[];
  /** Folders that may hold inputs, but could not be listed. */
  readonly unreadable: { readonly path: Path; readonly cause: unknown }[];
}

/** Tells from the start of a file's text whether it is a word search. The editor does that in a worker. */
export type Recognise = (head: string) => boolean | Promise<boolean>;

/**
 * How much of a file is read to recognise it. That holds the first puzzle of contest data, and skips another problem's
 * megabytes.
 */
export const HEAD_LENGTH = 32_000;
/** If this many inputs hold no word search, the folder is taken for another problem's, which may be huge. */
const FILES_TRIED = 10;
/** The Kattis format nests groups of tests, as in `data/secret/large/dense/1.in`. */
const DEEPEST_GROUP = 3;

/** The Kattis format keeps files that a validator must reject in these folders. */
const INVALID_ON_PURPOSE = /^invalid_(?:input|answer|output)s?$/;
/** Build tools use the ending `.in` too, and their files often lie beside a solution's tests. */
const BUILD_FILE = /^(?:makefile|manifest|configure|requirements)\.in$/i;

export function hasInEnding(name: string): boolean {
  return /\.in$/i.test(name) && !BUILD_FILE.test(name);
}

export function holdsInvalidFiles(folderName: string): boolean {
  return INVALID_ON_PURPOSE.test(folderName);
}

/** Lists a folder's inputs, and what was passed over. Hidden files and `node_modules` are not worth a mention. */
export async function listInputs<Path>(
  files: FileSystem<Path>,
  { path: root, isRecursive }: DataFolder<Path>,
): Promise<Listing<Path>> {
  const listing: Listing<Path> = { inputs: [], skipped: [], unreadable: [] };

  async function visit(folder: Path, foldersAbove: readonly string[]): Promise<void> {
    const real = `${(await files.realPath(folder)).replaceAll('\\', '/').replace(/\/$/, '')}/`;
    if (foldersAbove.some((above) => above.startsWith(real))) {
      listing.skipped.push({ path: folder, reason: 'it links back to a folder above it' });
      return;
    }
    for (const { name, isFolder } of inNameOrder(await files.list(folder))) {
      const path = files.join(folder, name);
      if (name.startsWith('.') || name === 'node_modules' || (isFolder && !isRecursive)) continue;
      if (isFolder && holdsInvalidFiles(name)) {
        listing.skipped.push({ path, reason: 'its files are invalid on purpose' });
      } else if (isFolder) {
        await visitOrNote(path, [...foldersAbove, real]);
      } else if (BUILD_FILE.test(name)) {
        listing.skipped.push({ path, reason: 'it is a build file' });
      } else if (/\.(?:in|wsp)$/i.test(name)) {
        listing.inputs.push(path);
      }
    }
  }

  function visitOrNote(folder: Path, foldersAbove: readonly string[]): Promise<unknown> {
    return visit(folder, foldersAbove).catch((cause: unknown) =>
      listing.unreadable.push({ path: folder, cause }),
    );
  }

  await visitOrNote(root, []);
  return listing;
}

/** Sorts as the whole paths would sort, so `a.in` comes before `a/1.in`. */
function inNameOrder(entries: readonly FolderEntry[]): FolderEntry[] {
  const keyOf = ({ name, isFolder }: FolderEntry): string => (isFolder ? `${name}/` : name);
  return entries.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/**
 * The folder of the tests that an input belongs with. In the Kattis format that is all of `data`, above `sample` and
 * `secret`. Anywhere else it is the input's own folder, since the next one may be another problem's.
 */
export function dataFolderOf<Path>(files: FileSystem<Path>, input: Path): DataFolder<Path> {
  const own = files.join(input, '..');
  let folder = own;
  for (let depth = 0; depth <= DEEPEST_GROUP; depth++) {
    const parent = files.join(folder, '..');
    if (files.nameOf(parent) === 'data' && ['sample', 'secret'].includes(files.nameOf(folder))) {
      return { path: parent, isRecursive: true };
    }
    folder = parent;
  }
  return { path: own, isRecursive: false };
}

/** Whether a data folder is this problem's: a `wsp.json` above it, or one `.in` file that reads as a word search, is enough. */
export async function holdsWordSearch<Path>(
  files: FileSystem<Path>,
  folder: DataFolder<Path>,
  recognise: Recognise,
): Promise<boolean> {
  const { inputs } = await listInputs(files, folder);
  const tried = inputs.filter((path) => hasInEnding(files.nameOf(path))).slice(0, FILES_TRIED);
  if (tried.length > 0 && (await findRulesFile(files, folder.path))) return true;
  for (const input of tried) {
    // A file that can't be read is no evidence. It is reported when the folder is checked.
    const bytes = await files.read(input).catch(() => undefined);
    if (bytes && (await recognise(decodeText(bytes.subarray(0, HEAD_LENGTH))))) return true;
  }
  return false;
}

/**
 * Makes a test of whether a file has to list words. A grid alone is a fine file for a dictionary search, but among a
 * contest's inputs it is an accident: a generator that only printed `Killed` has written a grid of one row.
 */
export function wordsRequiredTest<Path>(
  files: FileSystem<Path>,
  recognise: Recognise,
): (input: Path) => Promise<boolean> {
  const cache = new Map<string, Promise<boolean>>();
  return async (input) => {
    if (!hasInEnding(files.nameOf(input))) return false;
    const folder = dataFolderOf(files, input);
    const isContestData = cache.get(String(folder.path)) ?? holdsWordSearch(files, folder, recognise);
    cache.set(String(folder.path), isContestData);
    return isContestData;
  };
}

/**
 * Finds the folder's own `wsp.json`, or else the nearest one above it. `folder` must be absolute, so that the search ends at
 * a root.
 */
export async function findRulesFile<Path>(
  files: RulesFileSystem<Path>,
  folder: Path,
): Promise<Path | undefined> {
  const path = files.join(folder, RULES_FILE_NAME);
  if (await files.exists(path)) return path;
  const parent = files.join(folder, '..');
  return String(parent) === String(folder) ? undefined : findRulesFile(files, parent);
}

/** `name` is how a message should call the file. */
export async function loadRules<Path>(
  files: RulesFileSystem<Path>,
  path: Path,
  name: string,
): Promise<GoverningRules> {
  const rules = readRules(decodeText(await files.read(path)));
  return 'message' in rules ? { rulesError: `${name}: ${rules.message}` } : { contest: rules };
}

/**
 * The contest for a command that makes input. It throws if `wsp.json` is invalid, so that data is never made for the
 * default rules by mistake.
 */
export function requireContest({ contest = DEFAULT_CONTEST, rulesError }: GoverningRules): Contest {
  if (rulesError !== undefined) throw new UserError(rulesError);
  return contest;
}

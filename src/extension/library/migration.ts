/**
 * Moves My puzzles out of the extension's own storage, which VS Code deletes when the extension is uninstalled.
 *
 * The two folders may be on different disks, so a puzzle can't simply be renamed. It moves in three steps, each of which
 * is atomic. For `farm.wsp`, with `k3x9` as this attempt's random id:
 *
 * 1. Copy it to the hidden draft `new/.farm.wsp.k3x9.draft`.
 * 2. Rename `old/farm.wsp` to `old/farm.wsp.k3x9.moved`. If two windows try, only one succeeds.
 * 3. Rename the draft to `new/farm.wsp`.
 *
 * After an interruption, a draft whose `.moved` file exists is known to be whole, and gets step 3. That step uses the draft
 * up, and a draft is made only before step 2, so a puzzle that is deleted afterwards can never come back. The `.moved` files
 * stay as a backup.
 */
import type { FileSystem } from '../../contest/data-folder';
import { hasPuzzleEnding } from '../panels/collection';

export interface MovableFiles<Path> extends Pick<FileSystem<Path>, 'join' | 'exists' | 'read'> {
  list(folder: Path): Promise<string[]>;
  /** Makes the folder too, if need be. */
  create(file: Path, bytes: Uint8Array): Promise<void>;
  /** Fails if the target exists. */
  rename(from: Path, to: Path): Promise<void>;
  delete(file: Path): Promise<void>;
}

const DRAFT = /^\.(.+)\.([0-9a-f]{8})\.draft$/;

/** Returns the errors that kept puzzles in the old folder. If there is nothing to move, the new folder is not made. */
export async function migratePuzzles<Path>(
  files: MovableFiles<Path>,
  oldFolder: Path,
  newFolder: Path,
): Promise<unknown[]> {
  const failures: unknown[] = [];
  const namesIn = async (folder: Path): Promise<string[]> =>
    (await files.exists(folder)) ? files.list(folder) : [];
  const draftOf = (name: string, id: string): Path => files.join(newFolder, `.${name}.${id}.draft`);
  const backupOf = (name: string, id: string): Path => files.join(oldFolder, `${name}.${id}.moved`);
  /** If a step fails because its source has gone, another window has done that step, so it is no failure. */
  const attempt = (source: Path, step: () => Promise<void>): Promise<void> =>
    step().catch(async (error: unknown) => {
      if (await files.exists(source)) failures.push(error);
    });

  for (const name of (await namesIn(oldFolder)).filter(hasPuzzleEnding)) {
    const original = files.join(oldFolder, name);
    const id = crypto.randomUUID().slice(0, 8);
    const draft = draftOf(name, id);
    await attempt(original, async () => {
      await files.create(draft, await files.read(original));
      await files.rename(original, backupOf(name, id));
    });
    if (!(await files.exists(backupOf(name, id))) && (await files.exists(draft)))
      await attempt(draft, () => files.delete(draft));
  }

  const drafts = (await namesIn(newFolder)).map((name) => DRAFT.exec(name)).filter((match) => match !== null);
  const backups = await namesIn(oldFolder);
  for (const [, name, id] of drafts) {
    const draft = draftOf(name, id);
    await attempt(draft, async () => {
      if (backups.includes(`${name}.${id}.moved`)) {
        await files.rename(draft, await freePath(files, newFolder, name));
      } else if (!backups.includes(name) && backups.some((other) => other.startsWith(`${name}.`))) {
        // Another attempt has moved this puzzle. Any other draft may be one that a second window is still writing.
        await files.delete(draft);
      }
    });
  }
  return failures;
}

/** Finds a name that is not taken: `farm.wsp`, or else `farm-2.wsp`, and so on. */
export async function freePath<Path>(
  files: Pick<MovableFiles<Path>, 'join' | 'exists'>,
  folder: Path,
  name: string,
): Promise<Path> {
  for (let copy = 1; ; copy++) {
    const path = files.join(folder, copy === 1 ? name : name.replace(/\.wsp$/i, `-${copy}$&`));
    if (!(await files.exists(path))) return path;
  }
}

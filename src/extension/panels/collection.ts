/** Previous, Next and Random: moves from puzzle to puzzle, within a file and across the files of the library. */
import type * as vscode from 'vscode';
import { wrapIndex } from '../../core/placement';
import { formatNumber } from '../../core/wording';
import type { CollectionPlace, NavigationStep } from '../../protocol/navigation';
import type { FileModels } from '../documents/file-models';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { sameUri } from '../documents/workspace';

/** The files that Previous, Next and Random move through. A puzzle without one moves within its own file. */
export interface Collection {
  readonly name: string;
  readonly files: readonly vscode.Uri[];
}

/** Somewhere that the library finds puzzle files. It does no work until it is first asked for them. */
export interface LibrarySource {
  readonly name: string;
  /** Lists the files in the order in which they are shown. */
  files(): Promise<readonly vscode.Uri[]>;
}

const NATURAL = new Intl.Collator('en', { numeric: true });

/**
 * Finds the puzzle that a step leads to. It wraps round at the ends and skips files without a puzzle. Random never
 * picks the current puzzle.
 */
export async function moveFrom(
  models: Pick<FileModels, 'get'>,
  collection: Collection | undefined,
  current: Pick<PuzzleRef, 'uri' | 'index'>,
  move: NavigationStep,
): Promise<Pick<PuzzleRef, 'uri' | 'index'>> {
  const countIn = (uri: vscode.Uri): Promise<number> =>
    models
      .get(uri)
      .ask.describeFile()
      .then(
        ({ puzzleCount }) => puzzleCount,
        () => 0,
      );
  const listed = collection?.files ?? [];
  // A deleted file is put back in the list, so that Next and Previous lead to its neighbours.
  const files = listed.some((uri) => sameUri(uri, current.uri))
    ? listed
    : inNaturalOrder([...listed, current.uri]);
  const here = files.findIndex((uri) => sameUri(uri, current.uri));
  const step = move === 'previous' ? -1 : 1;
  const total = await countIn(current.uri);
  const neighbour = current.index + step;
  if (move !== 'random' && neighbour >= 0 && neighbour < total) return { uri: current.uri, index: neighbour };

  const candidates = total > 1 ? files.length : files.length - 1;
  const skipped = move === 'random' ? randomBelow(candidates) : 0;
  for (let tried = 1; tried <= files.length; tried++) {
    const uri = files[wrapIndex(here + (skipped + tried) * step, files.length)];
    const isHere = sameUri(uri, current.uri);
    const count = isHere ? total : await countIn(uri);
    if (count <= Number(isHere)) continue;
    if (move !== 'random') return { uri, index: step > 0 ? 0 : count - 1 };
    return { uri, index: isHere ? (current.index + 1 + randomBelow(count - 1)) % count : randomBelow(count) };
  }
  return current;
}

/** Says where a puzzle is, such as `Puzzle 2 of 5` or `Built in 3 of 24`. */
export function placeIn(
  collection: Collection | undefined,
  { uri, index }: Pick<PuzzleRef, 'uri' | 'index'>,
  total: number,
): CollectionPlace {
  const inFile = total === 0 ? '' : `${formatNumber(index + 1)} of ${formatNumber(total)}`;
  const { name = '', files = [] } = collection ?? {};
  const file = files.findIndex((other) => sameUri(other, uri));
  const hasOtherFiles = files.length > Number(file >= 0);
  if (file < 0 || !hasOtherFiles)
    return { label: inFile && `Puzzle ${inFile}`, hasOthers: total > 1 || hasOtherFiles };
  const label = `${name} ${formatNumber(file + 1)} of ${formatNumber(files.length)}`;
  return { label: total > 1 ? `${label}, puzzle ${inFile}` : label, hasOthers: true };
}

export function randomBelow(count: number): number {
  return Math.floor(Math.random() * count);
}

/** `2.wsp` comes before `10.wsp`. */
export function inNaturalOrder(files: readonly vscode.Uri[]): vscode.Uri[] {
  return files.toSorted((a, b) => NATURAL.compare(a.path, b.path));
}

export function hasPuzzleEnding(name: string): boolean {
  return name.toLowerCase().endsWith('.wsp');
}

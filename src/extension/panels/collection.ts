import * as vscode from 'vscode';
import { wrapIndex } from '../../core/placement';
import { formatNumber } from '../../core/wording';
import type { CollectionPlace, Move } from '../../protocol/navigation';
import type { AnalysisStore } from '../documents/analysis-store';
import { sameUri, type PuzzleAddress } from '../documents/documents';
import { BUILT_IN, isBuiltIn } from '../library/built-in';
import type { Collection } from '../library/source';

/** A built-in puzzle is among the others however it was opened, and after a reload. */
function collectionFor(uri: vscode.Uri, given: Collection | undefined): Collection | undefined {
  if (given?.files.some((other) => sameUri(other, uri))) return given;
  return isBuiltIn(uri) ? BUILT_IN : undefined;
}

export function placeIn(
  given: Collection | undefined,
  { uri, index }: PuzzleAddress,
  total: number,
): CollectionPlace {
  const collection = collectionFor(uri, given);
  const inFile = total === 0 ? '' : `${formatNumber(index + 1)} of ${formatNumber(total)}`;
  if (!collection || collection.files.length < 2)
    return { label: inFile && `Puzzle ${inFile}`, hasOthers: total > 1 };
  const file = collection.files.findIndex((other) => sameUri(other, uri));
  const label = `${collection.name} ${formatNumber(file + 1)} of ${formatNumber(collection.files.length)}`;
  return { label: total > 1 ? `${label}, puzzle ${inFile}` : label, hasOthers: true };
}

export function randomBelow(count: number): number {
  return Math.floor(Math.random() * count);
}

/** Goes round at the ends, passes over files with no puzzle or a stopped check, and never picks the current puzzle at random. */
export async function moveFrom(
  store: AnalysisStore,
  collection: Collection | undefined,
  current: PuzzleAddress,
  move: Move,
): Promise<PuzzleAddress> {
  const countIn = (uri: vscode.Uri): PromiseLike<number> =>
    vscode.workspace.openTextDocument(uri).then(
      (document) => (store.whyUnchecked(document) ? 0 : store.askLatest(document, 'countPuzzles')),
      () => 0,
    );
  const files = collectionFor(current.uri, collection)?.files ?? [current.uri];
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

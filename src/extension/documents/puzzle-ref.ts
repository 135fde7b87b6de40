import type * as vscode from 'vscode';
import type { Sighting } from '../../language/features/find-puzzle';
import type { PuzzleOrigin } from '../../protocol/navigation';
import type { Answer, QueryArguments, QueryName } from '../../worker/queries';
import type { Bookmark, EditHistory } from './edit-history';
import type { FileModel } from './file-model';
import type { Snapshot } from './snapshot';

/** Queries whose first argument is the index of a puzzle. */
type PuzzleQuery = { [Name in QueryName]: number extends QueryArguments<Name>[0] ? Name : never }[QueryName];
type AfterIndex<Name extends PuzzleQuery> =
  QueryArguments<Name> extends [unknown?, ...infer Rest] ? Rest : never;

/** One puzzle of one file. It stays the same puzzle through edits, changes on disk, renames and Save As. */
export class PuzzleRef {
  constructor(
    readonly file: FileModel,
    private readonly history: EditHistory,
    private last: Pick<Sighting, 'index' | 'fingerprint'>,
    private mark?: Bookmark,
  ) {}

  /** As plain data, as of the last time that it was looked for. */
  get origin(): PuzzleOrigin {
    return { uri: this.file.uri.toString(), ...this.last };
  }

  get uri(): vscode.Uri {
    return this.file.uri;
  }

  async indexIn(snapshot: Snapshot): Promise<number> {
    const { document } = snapshot;
    const offset = document && this.mark && this.history.currentOffset(document, this.mark);
    const { offset: start, ...found } = await snapshot.ask('findPuzzle', { ...this.last, offset });
    this.last = found;
    this.mark = document && start !== undefined ? this.history.bookmark(document, start) : undefined;
    return found.index;
  }

  /** As `FileModel.read`, with the puzzle's index in that snapshot. */
  read<T>(work: (snapshot: Snapshot, index: number) => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.file.read(async (snapshot) => work(snapshot, await this.indexIn(snapshot)), signal);
  }

  ask<Name extends PuzzleQuery>(name: Name, ...rest: AfterIndex<Name>): Promise<Answer<Name>> {
    return this.read((snapshot, index) => snapshot.ask(name, ...([index, ...rest] as QueryArguments<Name>)));
  }
}

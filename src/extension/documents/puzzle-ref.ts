/** Refers to one puzzle of a file while the file changes, and holds the one whose answers a game hides. */
import type * as vscode from 'vscode';
import type { findPuzzle } from '../../language/features/find-puzzle';
import type { SavedPuzzle } from '../../protocol/navigation';
import type { Queries, QueryArguments } from '../../worker/queries';
import { Emitter } from '../disposable';
import { queryMethods, type Snapshot } from './analyser';
import type { EditLink, FileModel } from './file-model';
import { sameUri } from './workspace';

/** The queries whose first argument is the index of a puzzle, without that argument. */
type PuzzleQueries = {
  readonly [Name in keyof Queries as number extends QueryArguments<Name>[0] ? Name : never]: (
    ...args: QueryArguments<Name> extends [unknown?, ...infer Rest] ? Rest : never
  ) => ReturnType<Queries[Name]>;
};

/** One puzzle of one file. It stays the same puzzle through edits, changes on disk, renames and Save As. */
export class PuzzleRef {
  /** The file's latest edit when `last` was found. The edits after it move the puzzle's offset. */
  private seenEdit: EditLink;

  /** `last` is where the puzzle was last found, and its offset is in `document`. The getters don't look for it again. */
  constructor(
    readonly file: FileModel,
    private last: ReturnType<typeof findPuzzle>,
    private document?: vscode.TextDocument,
  ) {
    this.seenEdit = file.lastEdit;
  }

  get uri(): vscode.Uri {
    return this.file.uri;
  }

  /** If the puzzle has been removed, this is the index of the one that took its place. */
  get index(): number {
    return this.last.index;
  }

  get isRemoved(): boolean {
    return this.last.isRemoved === true;
  }

  /** The puzzle as plain data, from which `FileModels.puzzleFrom` finds it again after a reload. */
  get origin(): SavedPuzzle {
    return { uri: String(this.uri), index: this.index, fingerprint: this.last.fingerprint };
  }

  /** Finds the puzzle in this version of its file, and remembers where it is. */
  async indexIn(snapshot: Snapshot): Promise<number> {
    const { document } = snapshot;
    const { lastEdit } = this.file;
    const offset = document && document === this.document ? this.currentOffset() : undefined;
    this.last = await snapshot.ask.findPuzzle({ ...this.last, offset });
    this.document = document;
    this.seenEdit = lastEdit;
    return this.index;
  }

  /** As `FileModel.read`, with the puzzle's index in that snapshot. */
  read<T>(work: (snapshot: Snapshot, index: number) => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.file.read(async (snapshot) => work(snapshot, await this.indexIn(snapshot)), signal);
  }

  get ask(): PuzzleQueries {
    const methods = queryMethods((name, args) =>
      this.read((snapshot, index) => snapshot.query(name, [index, ...args])),
    );
    return methods as unknown as PuzzleQueries;
  }

  /**
   * Moves the puzzle's start through the edits since the last read. For example, a start at 40 becomes 45 when five
   * characters are typed at 10, and becomes 30 when the text from 30 to 50 is deleted. Edits after it change nothing.
   */
  private currentOffset(): number | undefined {
    let at = this.last.offset;
    for (let link = this.seenEdit.next; link && at !== undefined; link = link.next) {
      for (const { rangeOffset: start, rangeLength: removed, text } of link.edits)
        at = at >= start + removed ? at + text.length - removed : Math.min(at, start + text.length);
    }
    return at;
  }
}

/** The puzzle that is being played. Whatever would give its answers away asks here first. */
export class HiddenAnswers {
  private played?: PuzzleRef;
  private readonly changed = new Emitter();

  /** Fires when a game starts, ends or moves to another puzzle. */
  readonly onDidChange = this.changed.event;

  get puzzle(): PuzzleRef | undefined {
    return this.played;
  }

  set puzzle(played: PuzzleRef | undefined) {
    if (played === this.played) return;
    this.played = played;
    this.changed.fire();
  }

  /** The index of the puzzle whose answers are hidden, if it is in this file. */
  async indexIn(snapshot: Snapshot): Promise<number | undefined> {
    return this.played && sameUri(this.played.uri, snapshot.uri) ? this.played.indexIn(snapshot) : undefined;
  }
}

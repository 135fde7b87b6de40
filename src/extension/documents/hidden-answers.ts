import { Emitter } from '../disposable';
import type { PuzzleRef } from './puzzle-ref';
import type { Snapshot } from './snapshot';
import { sameUri } from './workspace';

/** The puzzle that is being played. Whatever would give its answers away asks here first. */
export class HiddenAnswers {
  private played?: PuzzleRef;
  private readonly changed = new Emitter();

  /** Another puzzle is played, or none. */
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

import type * as vscode from 'vscode';
import { Limiter } from '../../core/limiter';
import { unreadableCatalogue, type Catalogue } from '../../language/views/catalogue';
import type { FileModels } from '../documents/file-models';
import { explainFailure } from '../failures';

interface PendingCatalogue {
  readonly done: Promise<Catalogue>;
  catalogue?: Catalogue;
}

/** Enough to hide a remote disk's delay, and few enough that large files don't pile up in memory. */
const FILES_AT_ONCE = 12;

/** What is in each file, read when first asked for and kept until the file changes. */
export class Catalogues {
  private readonly readings = new Map<string, PendingCatalogue>();
  /** The newest goes first, so that a folder opened during a search doesn't wait for the whole workspace. */
  private readonly reads = new Limiter(FILES_AT_ONCE, 'newest first');

  constructor(private readonly models: FileModels) {}

  /** Never fails: a file that can't be read has a catalogue that says why. */
  read(uri: vscode.Uri): Promise<Catalogue> {
    const known = this.readings.get(uri.toString());
    if (known) return known.done;
    const reading: PendingCatalogue = { done: this.readInTurn(uri).then((read) => (reading.catalogue = read)) };
    this.readings.set(uri.toString(), reading);
    return reading.done;
  }

  ifRead(uri: vscode.Uri): Catalogue | undefined {
    return this.readings.get(uri.toString())?.catalogue;
  }

  /** Takes a file, or a folder of them. Tells whether any had been read. */
  forget(uri: vscode.Uri): boolean {
    if (this.readings.delete(uri.toString())) return true;
    const below = [...this.readings.keys()].filter((key) => key.startsWith(`${uri.toString()}/`));
    for (const key of below) this.readings.delete(key);
    return below.length > 0;
  }

  forgetAll(): void {
    this.readings.clear();
  }

  private readInTurn(uri: vscode.Uri): Promise<Catalogue> {
    return this.reads
      .run(() => this.models.get(uri).ask.catalogueOf())
      .catch((error: unknown) => unreadableCatalogue(explainFailure(error)));
  }
}

import * as vscode from 'vscode';
import { messageOf } from '../../core/wording';
import type { AnalysisOptions } from '../../language/analysis';
import { unreadableCatalogue, type Catalogue } from '../../language/views/catalogue';
import { WorkerClient, type StartThread } from '../../worker/client';
import { readBytes } from '../files/files';
import { blockedWordsFor, isSwitchedOn } from '../documents/settings';

interface Reading {
  readonly done: Promise<Catalogue>;
  catalogue?: Catalogue;
}

/** Enough to hide a remote disk's delay, and few enough that large files don't pile up in memory. */
const FILES_AT_ONCE = 12;
const WORKER_IDLE_MS = 30_000;

/** A workspace's files count problems as its editors do. The other puzzles are no business of its settings. */
function optionsFor(uri: vscode.Uri): AnalysisOptions {
  if (!vscode.workspace.getWorkspaceFolder(uri)) return {};
  const blockedWords = isSwitchedOn('flagBlockedWords', uri) ? blockedWordsFor(uri) : undefined;
  return { strict: isSwitchedOn('strict', uri), blockedWords };
}

/** What is in each file, read when first asked for. Files are parsed in a worker that no long job holds up. */
export class Catalogues {
  private readonly readings = new Map<string, Reading>();
  private readonly worker: WorkerClient;
  private readonly waiting: (() => void)[] = [];
  private active = 0;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(startThread: StartThread) {
    this.worker = new WorkerClient(startThread);
  }

  /** Never fails: a file that can't be read has a catalogue that says why. */
  read(uri: vscode.Uri): Promise<Catalogue> {
    const known = this.readings.get(uri.toString());
    if (known) return known.done;
    const reading: Reading = { done: this.readInTurn(uri).then((read) => (reading.catalogue = read)) };
    this.readings.set(uri.toString(), reading);
    return reading.done;
  }

  ifRead(uri: vscode.Uri): Catalogue | undefined {
    return this.readings.get(uri.toString())?.catalogue;
  }

  /** Takes a file, or a folder of them. */
  forget(uri: vscode.Uri): void {
    if (this.readings.delete(uri.toString())) return;
    const prefix = `${uri.toString()}/`;
    for (const key of this.readings.keys()) if (key.startsWith(prefix)) this.readings.delete(key);
  }

  forgetAll(): void {
    this.readings.clear();
  }

  dispose(): void {
    this.waiting.length = 0;
    clearTimeout(this.idleTimer);
    this.worker.dispose();
  }

  private async readInTurn(uri: vscode.Uri): Promise<Catalogue> {
    clearTimeout(this.idleTimer);
    if (this.active < FILES_AT_ONCE) this.active++;
    else await new Promise<void>((resume) => this.waiting.push(resume));
    try {
      return await this.worker.run('catalogueFile', {
        bytes: await readBytes(uri),
        options: optionsFor(uri),
      });
    } catch (error) {
      return unreadableCatalogue(messageOf(error));
    } finally {
      this.endTurn();
    }
  }

  private endTurn(): void {
    // The newest goes first, so that a folder opened during a search doesn't wait for the whole workspace.
    const next = this.waiting.pop();
    if (next) next();
    else if (--this.active === 0) this.idleTimer = setTimeout(() => this.worker.dispose(), WORKER_IDLE_MS);
  }
}

/** The interface between the file models and VS Code, and helpers for URIs. Nothing here needs VS Code to run. */
import type * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { shortened } from '../../core/wording';
import type { Position } from '../../format/text/span';
import type { AnalysisOptions } from '../../language/analysis';
import type { Event, Resource } from '../disposable';

/** Something that has happened on disk to a file or a folder. */
export interface DiskEvent {
  readonly kind: 'created' | 'changed' | 'deleted';
  readonly uri: vscode.Uri;
}

export type Edits = readonly Omit<vscode.TextDocumentContentChangeEvent, 'range'>[];

/** `moved` is a rename in VS Code of a file or a folder, or Save As. */
export type FileEvent =
  | DiskEvent
  | { readonly kind: 'edited'; readonly uri: vscode.Uri; readonly edits: Edits }
  | { readonly kind: 'moved'; readonly uri: vscode.Uri; readonly to: vscode.Uri };

/** A read-only file that the extension writes. Notes are shown above the text, so they are never copied or saved. */
export interface ComputedText {
  readonly text: string;
  readonly notes?: readonly FileNote[];
}

export interface FileNote {
  readonly message: string;
  /** A warning also marks the file's tab. */
  readonly isWarning: boolean;
  /** The mistake that a click on the note goes to. */
  readonly cause?: { readonly location: vscode.Location; readonly message: string };
}

export interface ReadOnlyFiles extends Resource {
  open(uri: vscode.Uri, viewColumn?: vscode.ViewColumn): Promise<void>;
  /** Makes the editor read the file again. */
  refresh(uri: vscode.Uri): void;
  /** Replaces the tabs of one file by tabs of another, without moving the focus. */
  rename(from: vscode.Uri, to: vscode.Uri): Promise<void>;
}

/** All that the file models and the reports need from VS Code. Unit tests use an in-memory fake. */
export interface Workspace {
  /** Changes on disk are reported inside the workspace's folders, and wherever `watch` has been called. */
  readonly onDidChangeFile: Event<FileEvent>;
  /** Fires when a tab or a document opens, closes or changes state. A document and its tab may open in either order. */
  readonly onDidChangeTabs: Event;
  /** Fires when a `wsp.*` setting or a `wsp.json` changes. */
  readonly onDidChangeSettings: Event;

  /** Reports changes on disk in a folder, inside the workspace or not, until the result is disposed of. */
  watch(folder: vscode.Uri, isRecursive: boolean, listener?: (event: DiskEvent) => void): Resource;
  /** The URIs of the text files that have a tab, as strings. */
  textsInTabs(): ReadonlySet<string>;
  /** A document can be open without a tab: for a peek, or for minutes after its tab was closed. */
  documentAt(uri: vscode.Uri): vscode.TextDocument | undefined;
  openDocument(uri: vscode.Uri): Promise<vscode.TextDocument>;
  /** Reads the disk. Throws `MissingFile` if there is no such file. */
  readText(uri: vscode.Uri): Promise<string>;
  analysisOptionsFor(uri: vscode.Uri, document?: vscode.TextDocument): Promise<AnalysisOptions>;
  provideFiles(scheme: string, read: (uri: vscode.Uri) => Promise<ComputedText>): ReadOnlyFiles;
  showStatusDuring(work: Promise<unknown>, title: string, cancel: () => void): void;
  parseUri(uri: string): vscode.Uri;
  createLocation(uri: vscode.Uri, start: Position, end: Position): vscode.Location;
}

/** The file has been deleted or moved, or was untitled and is closed. */
export class MissingFile extends UserError {
  /** Pass `title` if it is known: a file in My puzzles has a random part in its name, so the user knows it by its title. */
  constructor(uri: vscode.Uri, title?: string) {
    const name = title === undefined ? fileNameOf(uri) : `The file of "${shortened(title)}"`;
    super(`${name} ${uri.scheme === 'untitled' ? 'has been closed' : 'has been deleted or moved'}.`);
  }
}

export function sameUri(a: vscode.Uri, b: vscode.Uri): boolean {
  return a.toString() === b.toString();
}

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The file's name without its ending: `round1` for `round1.wsp`. */
export function stemOf(uri: vscode.Uri): string {
  return fileNameOf(uri).replace(/(?<=.)\.[^.]*$/, '');
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return uri.with({ path: uri.path.slice(0, uri.path.lastIndexOf('/')) || '/' });
}

/** Whether `uri` is the folder itself, or anywhere below it. */
export function isWithin(folder: vscode.Uri, uri: vscode.Uri): boolean {
  return `${String(uri)}/`.startsWith(String(folder).replace(/\/?$/, '/'));
}

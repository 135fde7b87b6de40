import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { positionFinder } from '../../format/text/positions';
import type { Span } from '../../format/text/span';
import { isMissing, readText } from '../files/files';
import { MissingFile, openDocument, rangeOf } from './documents';

/** A file's text as the user sees it: an editor's, or for a closed file the disk's. */
export interface FileText {
  readonly uri: vscode.Uri;
  /** The editor's document, if the text is taken from one. */
  readonly document?: vscode.TextDocument;
  /** Known without copying the text. */
  readonly length: number;
  readonly getText: () => string;
  readonly rangeOf: (span: Span) => vscode.Range;
}

export function textOfDocument(document: vscode.TextDocument): FileText {
  return {
    uri: document.uri,
    document,
    length: document.offsetAt(new vscode.Position(document.lineCount, 0)),
    getText: () => document.getText(),
    rangeOf: (span) => rangeOf(document, span),
  };
}

export function textWithoutDocument(uri: vscode.Uri, text: string): FileText {
  const find = positionFinder(text);
  const positionAt = (offset: number): vscode.Position => {
    const { line, column } = find(offset);
    return new vscode.Position(line, column);
  };
  return {
    uri,
    length: text.length,
    getText: () => text,
    rangeOf: ({ start, end }) => new vscode.Range(positionAt(start), positionAt(end)),
  };
}

export async function textOfClosedFile(uri: vscode.Uri): Promise<FileText> {
  // After a reload, an untitled file has a tab before it has a document.
  if (uri.scheme === 'untitled') return textOfDocument(await openDocument(uri));
  const text = await readText(uri).catch((error: unknown) => {
    throw error instanceof UserError && isMissing(error.cause) ? new MissingFile(uri) : error;
  });
  return textWithoutDocument(uri, text);
}

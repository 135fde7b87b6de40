import type * as vscode from 'vscode';

/** Somewhere that the library finds puzzle files. It does no work until it is first asked for them. */
export interface Source {
  readonly name: string;
  /** In the order that they are shown and moved through. */
  files(): Promise<readonly vscode.Uri[]>;
}

const NATURAL = new Intl.Collator('en', { numeric: true });

/** `2.wsp` comes before `10.wsp`. */
export function inNaturalOrder(files: readonly vscode.Uri[]): vscode.Uri[] {
  return files.toSorted((a, b) => NATURAL.compare(a.path, b.path));
}

export function hasPuzzleEnding(name: string): boolean {
  return name.toLowerCase().endsWith('.wsp');
}

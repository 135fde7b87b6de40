import * as vscode from 'vscode';
import type { Engine } from '../../documents/analyser';
import { isPuzzleDocument, LANGUAGE, sameUri } from '../../documents/documents';
import { isSwitchedOn } from '../../documents/settings';
import { inBackground } from '../../failures';
import type { Inputs } from './inputs';
import { dataFolderOf, hasInEnding, inputsIn, recognise } from './listing';

/** Gives a `.in` file the language if it is a word search, and then takes up its data folder. */
export function registerDetection(engine: Engine, inputs: Inputs): vscode.Disposable {
  /** A change of language reopens a document. Whoever changes it back is not overruled. */
  const hadLanguage = new WeakSet<vscode.TextDocument>();

  async function isWordSearch(document: vscode.TextDocument): Promise<boolean> {
    const likeness = recognise(engine, document.getText());
    if (likeness !== 'maybe') return likeness === 'yes';
    const neighbours = await inputsIn(engine, dataFolderOf(document.uri));
    return neighbours.some((uri) => !sameUri(uri, document.uri));
  }

  async function detect(document: vscode.TextDocument): Promise<void> {
    const { uri, languageId } = document;
    if (!hasInEnding(uri) || !isSwitchedOn('detectInputs', uri)) return;
    if (isPuzzleDocument(document)) {
      hadLanguage.add(document);
      // An old revision has no folder of its own.
      if (uri.scheme !== 'git') await inputs.addFolder(dataFolderOf(uri));
    } else if (languageId === 'plaintext' && !hadLanguage.has(document) && (await isWordSearch(document))) {
      if (!document.isClosed) await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
    }
  }

  const consider = (document: vscode.TextDocument): void => inBackground(detect(document));
  vscode.workspace.textDocuments.forEach(consider);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.workspace.onDidSaveTextDocument((document) => isPuzzleDocument(document) || consider(document)),
  );
}

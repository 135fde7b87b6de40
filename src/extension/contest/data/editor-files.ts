/** The disk as the editor sees it, in the form that the code shared with the command needs. */
import * as vscode from 'vscode';
import type { FileSystem, Recognise } from '../../../contest/data-folder';
import {
  isFolderType,
  mayExist,
  readWithUnsavedChanges,
  unsavedDocumentAt,
  writeWhole,
} from '../../documents/disk';
import { editFile } from '../../documents/edits';
import { fileNameOf } from '../../documents/workspace';
import type { Services } from '../../services';

/** The part of `FileSystem` that is needed to work out paths, such as that of an input's answer file. */
export const URI_PATHS = {
  nameOf: fileNameOf,
  join: (folder: vscode.Uri, name: string): vscode.Uri => vscode.Uri.joinPath(folder, name),
};

/** Unsaved changes count as the file's content. Writing to such a file is an edit, which can be undone. */
export function editorFiles(services: Services): FileSystem<vscode.Uri> {
  const { disk, models } = services;
  const { fs } = vscode.workspace;
  return {
    ...URI_PATHS,
    exists: mayExist,
    realPath: async (uri) => (disk && uri.scheme === 'file' ? disk.realPath(uri.fsPath) : uri.path),
    list: async (folder) =>
      (await fs.readDirectory(folder)).map(([name, type]) => ({ name, isFolder: isFolderType(type) })),
    read: readWithUnsavedChanges,
    write: async (uri, content) => {
      const document = unsavedDocumentAt(uri);
      if (document) {
        const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
        await editFile(models.of(document), (old) => ({
          edits: [{ start: 0, end: old.text.length, text }],
          switchesToLf: true,
        }));
        await document.save();
      } else {
        await writeWhole(services, uri, content);
        models.diskChanged(uri);
      }
    },
    remove: async (uri) => fs.delete(uri),
  };
}

export function recogniseInWorker({ worker }: Services): Recognise {
  return (head) => worker.run('isWordSearch', head);
}

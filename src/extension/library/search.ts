/** Search the Library: a quick pick that finds puzzles by title, file name or word. */
import * as vscode from 'vscode';
import { counted, shortened } from '../../core/wording';
import { searchKey, wordContaining, type CatalogueEntry } from '../../language/views/catalogue';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { fileNameOf } from '../documents/workspace';
import { inBackground, withoutIcons } from '../failures';
import type { LibrarySource } from '../panels/collection';
import type { Library } from './library';
import { describePuzzle, puzzleLabel } from './tree';

interface SearchablePuzzle extends Pick<PuzzleRef, 'uri' | 'index'> {
  readonly puzzle: CatalogueEntry;
  readonly label: string;
  readonly place: string;
  /** The search keys of its title and its file's name. */
  readonly nameKeys: readonly string[];
}

interface Result extends vscode.QuickPickItem {
  readonly address: Pick<PuzzleRef, 'uri' | 'index'>;
}

interface SearchAction extends vscode.QuickInputButton {
  readonly command: string;
}

const RESULTS_SHOWN = 100;
const UPDATE_MS = 300;
const FILES_A_BATCH = 96;
const ACTIONS: readonly SearchAction[] = [
  {
    command: 'wsp.library.preview',
    tooltip: 'Preview with Answers',
    iconPath: new vscode.ThemeIcon('open-preview'),
  },
  { command: 'wsp.library.open', tooltip: 'Open as Text', iconPath: new vscode.ThemeIcon('go-to-file') },
];

/** Opens the picker. Results come in while the files are still being read. */
export async function search(library: Library): Promise<void> {
  const picker = vscode.window.createQuickPick<Result>();
  const candidates: SearchablePuzzle[] = [];
  const closed = new AbortController();
  let shownKey = '';

  function update(): void {
    if (closed.signal.aborted) return;
    const key = searchKey(picker.value.trim());
    const inTitle = ({ nameKeys }: SearchablePuzzle): boolean => nameKeys.some((name) => name.includes(key));
    const found = [
      ...candidates.filter(inTitle),
      ...candidates.filter((candidate) => !inTitle(candidate) && wordContaining(candidate.puzzle, key)),
    ];
    const shown = found.slice(0, RESULTS_SHOWN);
    picker.title = `Search the Library: ${counted(found.length, 'puzzle')}`;
    // Drawing the same list again would lose the user's place in it.
    const isUnchanged =
      shown.length === picker.items.length &&
      shown.every((candidate, at) => candidate === picker.items[at].address);
    if (isUnchanged && key === shownKey) return;
    const active = key === shownKey ? picker.activeItems.at(0)?.address : undefined;
    shownKey = key;
    picker.items = shown.map((candidate) =>
      resultOf(library, candidate, inTitle(candidate) ? undefined : key),
    );
    const kept = picker.items.find(({ address }) => address === active);
    if (kept) picker.activeItems = [kept];
  }
  function run(command: string, { address }: Result): void {
    picker.hide();
    inBackground(vscode.commands.executeCommand(command, { uri: address.uri, index: address.index }));
  }

  picker.placeholder = 'Type a title or a word. Enter plays the puzzle.';
  picker.busy = true;
  picker.onDidChangeValue(update);
  picker.onDidAccept(() => picker.selectedItems.forEach((result) => run('wsp.library.play', result)));
  picker.onDidTriggerItemButton(({ button, item }) => run((button as SearchAction).command, item));
  picker.onDidHide(() => {
    closed.abort();
    picker.dispose();
  });
  picker.show();

  const updates = setInterval(update, UPDATE_MS);
  try {
    for (const source of [library.builtIn, library.mine, library.workspace])
      await gather(library, source, candidates, closed.signal);
  } finally {
    clearInterval(updates);
    update();
    picker.busy = false;
  }
}

/** Adds a source's puzzles to `into`. It reads the files in batches, so that closing the search stops the reading. */
async function gather(
  { catalogues, workspace }: Library,
  source: LibrarySource,
  into: SearchablePuzzle[],
  signal: AbortSignal,
): Promise<void> {
  const files = await source.files();
  for (let start = 0; start < files.length && !signal.aborted; start += FILES_A_BATCH) {
    const batch = files.slice(start, start + FILES_A_BATCH);
    for (const [at, { puzzles }] of (await Promise.all(batch.map((uri) => catalogues.read(uri)))).entries()) {
      const uri = batch[at];
      const place = source === workspace ? vscode.workspace.asRelativePath(uri) : source.name;
      const fileKey = searchKey(fileNameOf(uri));
      puzzles.forEach((puzzle, index) => {
        const label =
          puzzle.title ??
          (puzzles.length === 1 ? fileNameOf(uri) : `${fileNameOf(uri)}: ${puzzleLabel(puzzle, index)}`);
        into.push({ uri, index, puzzle, label, place, nameKeys: [searchKey(label), fileKey] });
      });
    }
  }
}

function resultOf(library: Library, candidate: SearchablePuzzle, wordKey: string | undefined): Result {
  const { puzzle, label, place } = candidate;
  const word = wordKey && wordContaining(puzzle, wordKey);
  const description = [word && `has ${shortened(word)}`, place, describePuzzle(puzzle)]
    .filter(Boolean)
    .join(' · ');
  return {
    address: candidate,
    label: withoutIcons(label),
    description: withoutIcons(description),
    iconPath: new vscode.ThemeIcon(library.isFinished([puzzle]) ? 'pass-filled' : 'circle-large-outline'),
    buttons: ACTIONS,
    // The picker's own filter would hide the puzzles that match by a word, or only when accents are ignored.
    alwaysShow: true,
  };
}

import * as vscode from 'vscode';
import { PRESETS, type Preset } from '../../core/generator/presets';
import type { GeneratorRequest } from '../../core/generator/request';
import { counted, describeSize } from '../../core/wording';
import { readSizeChoice, SIZE_EXAMPLE } from '../../format/grid/size-choice';

export type Design = Pick<GeneratorRequest, 'rules' | 'size' | 'title' | 'message'>;

type Detail = 'size' | 'title' | 'message';

interface DesignItem extends vscode.QuickPickItem {
  readonly preset?: Preset;
  readonly edits?: Detail;
}

const LAST_PRESET = 'lastPreset';

const PROMPTS: Readonly<Record<Detail, vscode.InputBoxOptions>> = {
  size: {
    prompt: 'Rows and columns. Leave it empty for the smallest comfortable square.',
    placeHolder: '12x15',
    validateInput: (text) =>
      text.trim() === '' || readSizeChoice(text) ? undefined : `Expected ${SIZE_EXAMPLE}.`,
  },
  title: { prompt: 'The title above the puzzle.' },
  message: { prompt: 'A message for the unused letters to spell.' },
};

function itemsFor(details: Readonly<Record<Detail, string>>, last: string | undefined): DesignItem[] {
  const size = readSizeChoice(details.size);
  const lastFirst = PRESETS.toSorted((a, b) => Number(b.name === last) - Number(a.name === last));
  return [
    ...lastFirst.map((preset) => ({ label: preset.label, description: preset.description, preset })),
    { label: 'Set first', kind: vscode.QuickPickItemKind.Separator },
    { label: '$(edit) Title...', description: details.title || 'none', edits: 'title' },
    { label: '$(table) Size...', description: size ? describeSize(size) : 'automatic', edits: 'size' },
    { label: '$(eye-closed) Hidden message...', description: details.message || 'none', edits: 'message' },
  ];
}

/** One list: picking a preset makes the puzzle, and the other items set a detail and come back. */
export async function pickDesign(memory: vscode.Memento, wordCount: number): Promise<Design | undefined> {
  const title = `New Puzzle of ${counted(wordCount, 'Word')}`;
  const details = { size: '', title: '', message: '' };
  for (;;) {
    const options = { title, placeHolder: 'Pick a level to make the puzzle', ignoreFocusOut: true };
    const item = await vscode.window.showQuickPick(itemsFor(details, memory.get(LAST_PRESET)), options);
    if (item?.preset) {
      await memory.update(LAST_PRESET, item.preset.name);
      const { rules } = item.preset;
      return {
        rules,
        size: readSizeChoice(details.size),
        title: details.title || undefined,
        message: details.message || undefined,
      };
    }
    if (!item?.edits) return undefined;
    const typed = await vscode.window.showInputBox({
      ...PROMPTS[item.edits],
      title,
      value: details[item.edits],
      ignoreFocusOut: true,
    });
    if (typed !== undefined) details[item.edits] = typed.trim();
  }
}

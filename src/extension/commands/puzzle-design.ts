/** The pickers in which the user chooses a new puzzle's level, shape, size and title. */
import * as vscode from 'vscode';
import {
  GENERATOR_LIMITS,
  presetsFor,
  type GeneratorRequest,
  type Preset,
} from '../../core/generator/request';
import { SHAPE_NAMES, type Shape } from '../../core/generator/shapes';
import { counted, describeSize, formatNumber } from '../../core/wording';
import { readSizeChoice, SIZE_EXAMPLE } from '../../format/grid/size-line';
import { readShape } from '../../format/shape-file';
import { readText } from '../documents/disk';
import { fileNameOf } from '../documents/workspace';
import { asPlainText, withoutIcons } from '../failures';

/** What the user has chosen. Only a class set has a `count`. */
type Design = Pick<GeneratorRequest, 'rules' | 'count' | 'size' | 'shape' | 'title' | 'note' | 'message'>;

type Detail = 'size' | 'title' | 'note' | 'message';

interface ShapeChoice {
  readonly name: string;
  readonly shape?: Shape;
}

interface DesignItem extends vscode.QuickPickItem {
  readonly preset?: Preset;
  readonly opens?: Detail | 'shape' | 'classSet';
}

const LAST_PRESET = 'lastPreset';
const LAST_CLASS_SIZE = 'lastClassSize';
const RECTANGLE: ShapeChoice = { name: 'rectangle' };

const PROMPTS: Readonly<Record<Detail, vscode.InputBoxOptions>> = {
  size: {
    prompt: 'Rows and columns. Leave it empty for the smallest that is comfortable.',
    placeHolder: '12x15',
    validateInput: (text) =>
      text.trim() === '' || readSizeChoice(text) ? undefined : `Expected ${SIZE_EXAMPLE}.`,
  },
  title: { prompt: 'The title above the puzzle.' },
  note: { prompt: 'Your own instructions, in any language, for the printed sheet.' },
  message: { prompt: 'A message for the unused letters to spell.' },
};

/**
 * Shows one list until the user picks a level or finishes a class set. The other items each set a detail, and come back
 * to the list.
 */
export async function pickDesign(
  globalState: vscode.Memento,
  words: readonly string[],
): Promise<Design | undefined> {
  const title = `New Puzzle of ${counted(words.length, 'Word')}`;
  const presets = presetsFor(words);
  const last = globalState.get(LAST_PRESET);
  const lastFirst = presets.toSorted((a, b) => Number(b.name === last) - Number(a.name === last));
  const details = { size: '', title: '', note: '', message: '' };
  let shape = RECTANGLE;
  const withDetails = (levels: Pick<Design, 'rules' | 'count'>): Design => ({
    ...levels,
    size: readSizeChoice(details.size),
    shape: shape.shape,
    title: details.title || undefined,
    note: details.note || undefined,
    message: details.message || undefined,
  });

  for (;;) {
    const options = { title, placeHolder: 'Pick a level to make the puzzle', ignoreFocusOut: true };
    const { preset, opens } =
      (await vscode.window.showQuickPick(itemsFor(lastFirst, details, shape), options)) ?? {};
    if (preset) {
      await globalState.update(LAST_PRESET, preset.name);
      return withDetails({ rules: preset.rules });
    }
    if (!opens) return undefined;
    if (opens === 'classSet') {
      const set = await pickClassSet(globalState, presets);
      if (set) return withDetails(set);
    } else if (opens === 'shape') {
      shape = (await pickShape(title)) ?? shape;
    } else {
      const typed = await vscode.window.showInputBox({
        ...PROMPTS[opens],
        title,
        value: details[opens],
        ignoreFocusOut: true,
      });
      details[opens] = typed?.trim() ?? details[opens];
    }
  }
}

function itemsFor(
  presets: readonly Preset[],
  details: Readonly<Record<Detail, string>>,
  shape: ShapeChoice,
): DesignItem[] {
  const size = readSizeChoice(details.size);
  const shown = (text: string, otherwise: string): string => withoutIcons(text) || otherwise;
  return [
    ...presets.map((preset) => ({ label: preset.label, description: preset.description, preset })),
    {
      label: 'Class set...',
      description: 'A different puzzle for each student, as one PDF.',
      opens: 'classSet',
    },
    { label: 'Set first', kind: vscode.QuickPickItemKind.Separator },
    { label: '$(edit) Title...', description: shown(details.title, 'none'), opens: 'title' },
    { label: '$(heart) Shape...', description: withoutIcons(shape.name), opens: 'shape' },
    { label: '$(table) Size...', description: size ? describeSize(size) : 'automatic', opens: 'size' },
    { label: '$(note) Instructions...', description: shown(details.note, 'in English'), opens: 'note' },
    {
      label: '$(eye-closed) Hidden message...',
      description: shown(details.message, 'none'),
      opens: 'message',
    },
  ];
}

async function pickShape(title: string): Promise<ShapeChoice | undefined> {
  const choices = [RECTANGLE, ...SHAPE_NAMES.map((name) => ({ name, shape: name }))];
  const items: (vscode.QuickPickItem & { choice?: ShapeChoice })[] = [
    ...choices.map((choice) => ({ label: choice.name[0].toUpperCase() + choice.name.slice(1), choice })),
    { label: 'Drawn in a file...', description: 'rows of # for a cell and . for none' },
  ];
  const item = await vscode.window.showQuickPick(items, {
    title,
    placeHolder: 'Pick a shape',
    ignoreFocusOut: true,
  });
  if (!item || item.choice) return item?.choice;
  const uri = (
    await vscode.window.showOpenDialog({ title: 'Choose a Shape', openLabel: 'Use This Shape' })
  )?.at(0);
  if (!uri) return undefined;
  const name = fileNameOf(uri);
  const shape = readShape(await readText(uri));
  if (!('mistake' in shape)) return { name, shape };
  // Throwing would end the command, and lose what the user has chosen so far.
  void vscode.window.showErrorMessage(asPlainText(`${name}, line ${shape.line}: ${shape.mistake}`));
  return undefined;
}

async function pickClassSet(
  globalState: vscode.Memento,
  presets: readonly Preset[],
): Promise<Pick<Design, 'rules' | 'count'> | undefined> {
  const options = { title: 'Class Set', ignoreFocusOut: true };
  const typed = await vscode.window.showInputBox({
    ...options,
    prompt: 'How many sheets?',
    value: String(globalState.get(LAST_CLASS_SIZE, 30)),
    validateInput: (text) =>
      /^\s*[1-9]\d*\s*$/.test(text) && Number(text) <= GENERATOR_LIMITS.count
        ? undefined
        : `Expected a whole number from 1 to ${formatNumber(GENERATOR_LIMITS.count)}.`,
  });
  if (typed === undefined) return undefined;
  const count = Number(typed);
  const last = globalState.get(LAST_PRESET, presets[0].name);
  const items = presets.map((preset) => ({ ...preset, picked: preset.name === last }));
  const placeHolder = 'Tick the levels, which share the sheets equally, then press Enter';
  const picked = await vscode.window.showQuickPick(items, { ...options, placeHolder, canPickMany: true });
  if (!picked?.length) return undefined;
  await globalState.update(LAST_CLASS_SIZE, count);
  return { count, rules: items.filter((item) => picked.includes(item)).map(({ rules }) => rules) };
}

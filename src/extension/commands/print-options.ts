import * as vscode from 'vscode';
import type { PictureForm } from '../../render/export';
import { MOST_KEYS_PER_PAGE, type PrintOptions } from '../../render/printable';

export type PrintForm = PictureForm | 'pdf';

export interface PrintJob {
  readonly form: PrintForm;
  readonly hasClues: boolean;
  readonly isSet: boolean;
}

type Tick =
  'words' | 'clues' | 'wordsWithClues' | 'answers' | 'sharedPages' | 'lowerCase' | 'largePrint' | 'letter';
type Ticks = Partial<Record<Tick, boolean>>;

interface TickItem extends vscode.QuickPickItem {
  readonly tick: Tick;
}

const LAST_TICKS = 'lastPrintOptions';
const LETTER_REGIONS = /-(?:US|CA|MX|CL|CO|VE|PH|CR|GT|DO|PR)\b/;

function itemsFor({ form, hasClues, isSet }: PrintJob): TickItem[] {
  const isPaged = form !== 'svg';
  const items: (TickItem | false)[] = [
    hasClues && { tick: 'clues', label: 'Clues' },
    {
      // Remembered apart, as a list with clues is usually printed without its words.
      tick: hasClues ? 'wordsWithClues' : 'words',
      label: 'Words',
      description: hasClues
        ? 'with neither, only a count is printed'
        : 'without them, only a count is printed',
    },
    {
      tick: 'answers',
      label: 'Answers',
      description: isPaged ? 'on pages of their own' : 'drawn on the grid',
    },
    isPaged && isSet && { tick: 'sharedPages', label: 'Four keys to a page' },
    { tick: 'lowerCase', label: 'Lower case' },
    isPaged && { tick: 'largePrint', label: 'Large print' },
    form === 'pdf' && { tick: 'letter', label: 'Letter paper', description: 'instead of A4' },
  ];
  return items.filter((item) => item !== false);
}

export async function pickPrintOptions(
  memory: vscode.Memento,
  job: PrintJob,
): Promise<PrintOptions | undefined> {
  const stored = memory.get<Ticks>(LAST_TICKS, { answers: true });
  const letter = LETTER_REGIONS.test(Intl.DateTimeFormat().resolvedOptions().locale);
  const last: Ticks = { words: true, clues: true, sharedPages: true, letter, ...stored };
  const items = itemsFor(job).map((item) => ({ ...item, picked: last[item.tick] }));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Export',
    placeHolder: 'Tick what you want, then press Enter',
    canPickMany: true,
    ignoreFocusOut: true,
  });
  if (!picked) return undefined;
  const ticks: Ticks = Object.fromEntries(items.map((item) => [item.tick, picked.includes(item)]));
  await memory.update(LAST_TICKS, { ...stored, ...ticks });

  const showsWords = ticks.words ?? ticks.wordsWithClues;
  return {
    list: ticks.clues ? (showsWords ? 'both' : 'clues') : showsWords ? 'words' : 'none',
    answers: ticks.answers,
    lowerCase: ticks.lowerCase,
    largePrint: ticks.largePrint,
    keysPerPage: ticks.sharedPages ? MOST_KEYS_PER_PAGE : 1,
    paper: job.form === 'pdf' ? (ticks.letter ? 'letter' : 'a4') : undefined,
  };
}

import type { GridSize } from '../../core/grid';
import { formatNumber } from '../../core/wording';
import { button, element, iconButton } from '../dom';
import type { Entry } from './entry';
import { entryButton } from './entry-row';

export interface ListEvents {
  readonly onToggle: (entry: Entry) => void;
  /** The pointer or the keyboard came to a word, or left the list. */
  readonly onPoint: (entry: Entry | undefined) => void;
  readonly onReveal?: (index: number) => void;
}

const PAGE = 200;

/** Enough for most of the words. One long word must not cost the list its second column. */
function lettersPerColumn(entries: readonly Entry[]): number {
  const lengths = Int32Array.from(entries.slice(0, PAGE), ({ word }) => word.length).sort();
  return Math.min(16, lengths.at(Math.floor(lengths.length * 0.75)) ?? 0);
}

/** A list of words with one tab stop. Arrow keys move within it. */
export class EntryList {
  readonly element: HTMLElement;
  private readonly list: HTMLElement;
  private readonly more = button('', () => this.extendTo(this.rows.length + PAGE), 'link');
  private rows: HTMLElement[] = [];
  private entries: readonly Entry[] = [];
  private grid: GridSize = { rows: 1, columns: 1 };
  private tabStop = 0;

  constructor(
    label: string,
    private readonly events: ListEvents,
  ) {
    this.list = element('ul', { class: 'entries', 'aria-label': label });
    this.element = element('div', {}, this.list, this.more);
    this.list.addEventListener('keydown', (event) => this.moveFocus(event));
    this.list.addEventListener('pointerleave', () => events.onPoint(undefined));
    this.list.addEventListener('focusout', () => events.onPoint(undefined));
  }

  show(grid: GridSize, entries: readonly Entry[]): void {
    const hadFocus = this.list.contains(document.activeElement) && document.hasFocus();
    const shown = Math.max(PAGE, this.rows.length);
    this.grid = grid;
    this.entries = entries;
    this.rows = [];
    this.list.replaceChildren();
    this.list.style.setProperty('--letters', String(lettersPerColumn(entries)));
    this.extendTo(shown);
    this.setTabStop(Math.max(0, Math.min(this.tabStop, this.rows.length - 1)));
    if (hadFocus) this.focusRow(this.tabStop);
  }

  /** For the same words as before, drawn differently. The rows stay, and so do focus and hover. */
  update(entries: readonly Entry[]): void {
    this.entries = entries;
    for (const [index, row] of this.rows.entries()) this.paint(row, entries[index]);
  }

  markCurrent(index: number | undefined): void {
    this.list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    if (index === undefined || index >= this.entries.length) return;
    this.extendTo(index + 1);
    this.rows[index].setAttribute('aria-current', 'true');
    this.rows[index].scrollIntoView({ block: 'nearest' });
  }

  private extendTo(count: number): void {
    for (let index = this.rows.length; index < Math.min(count, this.entries.length); index++) {
      this.rows.push(this.list.appendChild(this.createRow(index)));
    }
    const left = this.entries.length - this.rows.length;
    this.more.hidden = left === 0;
    this.more.textContent = `Show more (${formatNumber(left)} left)`;
  }

  private createRow(index: number): HTMLElement {
    const { onToggle, onPoint, onReveal } = this.events;
    const entry = this.entries[index];
    const toggle = entryButton(this.grid, entry);
    const row = element('li', {}, toggle);
    toggle.addEventListener('click', () => onToggle(this.entries[index]));
    row.addEventListener('pointerenter', () => onPoint(this.entries[index]));
    row.addEventListener('focusin', () => {
      this.setTabStop(index);
      if (row.querySelector(':focus-visible')) onPoint(this.entries[index]);
    });
    if (onReveal) {
      row.appendChild(
        iconButton('go-to-file', `Reveal ${entry.word} in the text`, () => onReveal(index)),
      ).tabIndex = -1;
    }
    if (entry.mistake) row.append(element('p', { class: 'mistake' }, entry.mistake.message));
    this.paint(row, entry);
    return row;
  }

  private paint(row: HTMLElement, { colour, isDrawn }: Entry): void {
    row.style.setProperty('--hue', colour);
    row.querySelector('.toggle')?.setAttribute('aria-pressed', String(isDrawn));
  }

  private setTabStop(index: number): void {
    for (const control of this.rows.at(this.tabStop)?.querySelectorAll('button') ?? []) control.tabIndex = -1;
    for (const control of this.rows.at(index)?.querySelectorAll('button') ?? []) control.tabIndex = 0;
    this.tabStop = index;
  }

  private focusRow(index: number): void {
    this.extendTo(index + 1);
    this.rows.at(index)?.querySelector('button')?.focus();
  }

  private moveFocus(event: KeyboardEvent): void {
    const last = this.entries.length - 1;
    const perLine = getComputedStyle(this.list).gridTemplateColumns.split(' ').length;
    const targets: Partial<Record<string, number>> = {
      ArrowRight: this.tabStop + 1,
      ArrowLeft: this.tabStop - 1,
      ArrowDown: this.tabStop + perLine,
      ArrowUp: this.tabStop - perLine,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.focusRow(Math.max(0, Math.min(last, target)));
  }
}

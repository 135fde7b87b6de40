import { unusedLetters } from '../../core/unused';
import { counted, formatNumber } from '../../core/wording';
import type { Picture, ReportAction, WordMistake } from '../../protocol/preview';
import { bar, button, element, iconButton, wordColour } from '../dom';
import type { Entry } from './entry';
import { EntryList } from './entry-list';
import type { Pane, PaneEvents } from './pane';
import { host, remember, state } from './state';

const LEFTOVERS_SHOWN = 600;

function reportButton(icon: string, label: string, action: ReportAction): HTMLElement {
  return iconButton(icon, label, () => host.postMessage({ type: 'report', action }));
}

/** The puzzle's own words, their report, and the letters that they leave over. */
export class AnswersPane implements Pane {
  readonly element: HTMLElement;
  entries: readonly Entry[] = [];
  readonly list: EntryList;
  private readonly tally = element('h2');
  private readonly remark = element('p', { class: 'remark' });
  private readonly report = element('pre', { class: 'report' });
  private readonly leftovers = element('p', { class: 'leftovers' });
  private readonly dim = element('input', { type: 'checkbox' });
  private picture?: Picture;
  private mistakes = new Map<number, WordMistake>();

  constructor(private readonly events: PaneEvents) {
    this.list = new EntryList('Words', {
      onToggle: (entry) => this.toggle(entry),
      onPoint: events.onPoint,
      onReveal: (word) => host.postMessage({ type: 'reveal', target: { word } }),
    });
    this.dim.checked = state().dimUnused;
    this.dim.addEventListener('change', () => {
      remember({ dimUnused: this.dim.checked });
      events.onChange();
    });
    this.element = element(
      'div',
      { class: 'pane' },
      element(
        'section',
        { class: 'whole' },
        bar(
          this.tally,
          button('Show all', () => this.clear([])),
          button('Reset', () => this.clear(this.entries.map(({ key }) => key))),
        ),
        this.list.element,
        this.remark,
      ),
      element(
        'section',
        {},
        bar(
          element('h2', {}, 'Report'),
          reportButton('copy', 'Copy the report', 'copy'),
          reportButton('file-text', 'Open the report', 'open'),
          reportButton('save', 'Save the report', 'save'),
        ),
        this.report,
      ),
      element(
        'section',
        {},
        bar(element('h2', {}, 'Unused letters'), element('label', {}, this.dim, 'Dim them')),
        this.leftovers,
      ),
    );
  }

  show(picture: Picture, mistakes: readonly WordMistake[]): void {
    this.mistakes = new Map(mistakes.map((mistake) => [mistake.word, mistake]));
    const { grid, words, moreWords } = picture;
    this.picture = picture;
    this.refresh(picture);
    this.list.show(grid, this.entries);
    this.tally.textContent = counted(words.length + moreWords, 'word');
    this.remark.textContent =
      words.length === 0
        ? 'This puzzle lists no words.'
        : moreWords > 0
          ? `${counted(moreWords, 'more word')} can't be shown here. Open the report to see them all.`
          : '';

    const letters = unusedLetters(
      grid,
      words.flatMap(({ placements }) => placements),
      LEFTOVERS_SHOWN + 1,
    );
    const rest = letters.length > LEFTOVERS_SHOWN ? `… (the first ${formatNumber(LEFTOVERS_SHOWN)})` : '';
    this.leftovers.textContent = letters.slice(0, LEFTOVERS_SHOWN).join('') + rest || 'Every letter is used.';
  }

  /** Draws every word but these. */
  clear(keys: readonly string[], toggled?: Entry): void {
    remember({ cleared: keys });
    if (this.picture) this.refresh(this.picture);
    this.list.update(this.entries);
    this.events.onChange(this.entries.find(({ key }) => key === toggled?.key));
  }

  private toggle(entry: Entry): void {
    const others = state().cleared.filter((key) => key !== entry.key);
    this.clear(entry.isDrawn ? [...others, entry.key] : others, entry);
  }

  private refresh({ words, reportHeading }: Picture): void {
    const cleared = new Set(state().cleared);
    const copies = new Map<string, number>();
    this.entries = words.map((view, index) => {
      const copy = (copies.get(view.word) ?? 0) + 1;
      copies.set(view.word, copy);
      const key = `${copy} ${view.word}`;
      return {
        ...view,
        key,
        mistake: this.mistakes.get(index),
        label: String(index + 1),
        colour: wordColour(index),
        isDrawn: !cleared.has(key),
      };
    });
    const lines = words.filter((_, index) => this.entries[index].isDrawn).map(({ reportLine }) => reportLine);
    this.report.textContent = [...(reportHeading === undefined ? [] : [reportHeading]), ...lines].join('\n');
  }
}

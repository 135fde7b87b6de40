import { wordLength } from '../../core/letters';
import { counted, formatNumber } from '../../core/wording';
import type { Picture, FoundView, SearchOutcome } from '../../protocol/preview';
import { bar, button, element, iconButton, wordColour } from '../dom';
import { DictionaryControls } from './dictionary-controls';
import type { Entry } from './entry';
import { EntryList } from './entry-list';
import type { Pane, PaneEvents } from './pane';
import { host, remember, state, type SortOrder } from './state';

const MOST_DRAWN = 500;

/** The words come alphabetically, and sorting keeps that order among equals. */
const ORDERS: Readonly<Record<SortOrder, (a: FoundView, b: FoundView) => number>> = {
  alphabet: () => 0,
  length: (a, b) => wordLength(b.word) - wordLength(a.word),
  score: (a, b) => b.score - a.score,
};

/** Every dictionary word in the grid. */
export class DictionaryPane implements Pane {
  readonly element: HTMLElement;
  entries: readonly Entry[] = [];
  private readonly list: EntryList;
  private readonly tally = element('h2', { 'aria-live': 'polite' });
  private readonly warning = element('p', { class: 'warning', role: 'status' });
  private readonly add = button('', () => host.postMessage({ type: 'addWords', words: this.chosenWords() }));
  private readonly save = iconButton('save', 'Save these words', () => {
    host.postMessage({
      type: 'saveFound',
      bounds: state().search.bounds,
      words: this.entries.map(({ word }) => word),
    });
  });
  private readonly retry = button(
    'Search again',
    () => {
      this.forget();
      if (this.picture) this.show(this.picture);
    },
    'link',
  );
  private picture?: Picture;
  private found?: readonly FoundView[];
  /** What was last searched for, and that search's number. An answer to any other is dropped. */
  private question = '';
  private searches = 0;

  constructor(private readonly events: PaneEvents) {
    this.list = new EntryList('Dictionary words', {
      onToggle: (entry) => this.toggle(entry),
      onPoint: events.onPoint,
    });
    const controls = new DictionaryControls(() => {
      if (this.picture) this.show(this.picture);
      events.onChange();
    });
    const showAll = button('Show all', () =>
      this.draw(this.entries.slice(0, MOST_DRAWN).map(({ word }) => word)),
    );
    const actions = bar(
      this.tally,
      showAll,
      button('Reset', () => this.draw([])),
      this.add,
      this.save,
    );
    this.element = element('div', {}, controls.element, this.warning, actions, this.list.element);
  }

  /** Searches, unless it has already for this grid, these rules and these bounds. */
  show(picture: Picture): void {
    const { bounds } = state().search;
    const question = JSON.stringify([picture.grid, picture.rules, bounds]);
    this.picture = picture;
    if (question !== this.question) {
      this.question = question;
      this.found = undefined;
      this.warning.textContent = '';
      host.postMessage({ type: 'findWords', id: ++this.searches, bounds });
    }
    this.relist();
  }

  /** The next `show` searches again. */
  forget(): void {
    this.question = '';
  }

  receive(id: number, { json, warning }: SearchOutcome): void {
    if (id !== this.searches) return;
    this.found = JSON.parse(json ?? '[]') as FoundView[];
    if (json === undefined) this.forget();
    this.warning.replaceChildren(...(warning ? [`${warning} `, this.retry] : []));
    this.relist();
    this.events.onChange();
  }

  private relist(): void {
    this.refresh();
    if (this.picture) this.list.show(this.picture.grid, this.entries);
  }

  private refresh(): void {
    const { filter, order } = state().search;
    const drawn = new Set(state().drawnFinds);
    const wanted = filter.trim().toUpperCase();
    this.entries = (this.found ?? [])
      .filter(({ word }) => word.includes(wanted))
      .sort(ORDERS[order])
      .map((view, index) => ({
        ...view,
        key: view.word,
        label: String(index + 1),
        colour: wordColour(index),
        isDrawn: drawn.has(view.word),
      }));

    const total = this.found?.length;
    const share = this.entries.length === total ? '' : `${formatNumber(this.entries.length)} of `;
    this.tally.textContent = total === undefined ? 'Searching…' : share + counted(total, 'word');
    const chosen = this.chosenWords().length;
    this.add.textContent = chosen === 0 ? 'Add to list' : `Add ${formatNumber(chosen)} to list`;
    this.add.disabled = this.save.disabled = chosen === 0;
  }

  /** Those that are drawn, or all that are listed if none is. */
  private chosenWords(): string[] {
    const drawn = this.entries.filter(({ isDrawn }) => isDrawn);
    return (drawn.length > 0 ? drawn : this.entries).map(({ word }) => word);
  }

  private toggle(entry: Entry): void {
    const others = state().drawnFinds.filter((word) => word !== entry.word);
    this.draw(entry.isDrawn ? others : [...others, entry.word], entry);
  }

  private draw(words: readonly string[], toggled?: Entry): void {
    remember({ drawnFinds: words });
    this.refresh();
    this.list.update(this.entries);
    this.events.onChange(this.entries.find(({ key }) => key === toggled?.key));
  }
}

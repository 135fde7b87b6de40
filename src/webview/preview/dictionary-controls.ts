import type { Bounds } from '../../protocol/preview';
import { element } from '../dom';
import { remember, state, type SearchChoices, type SortOrder } from './state';

const ORDER_NAMES: Readonly<Record<SortOrder, string>> = {
  alphabet: 'A to Z',
  length: 'Longest first',
  score: 'Best score first',
};

function lettersIn({ valueAsNumber }: HTMLInputElement): number | undefined {
  return valueAsNumber >= 1 ? Math.floor(valueAsNumber) : undefined;
}

/** The bounds, filter and order of a dictionary search. They are kept in the page's state. */
export class DictionaryControls {
  readonly element: HTMLElement;
  private readonly min = element('input', { type: 'number', min: 1, 'aria-label': 'Fewest letters' });
  private readonly max = element('input', {
    type: 'number',
    min: 1,
    'aria-label': 'Most letters',
    placeholder: 'any',
  });
  private readonly filter = element('input', {
    type: 'search',
    'aria-label': 'Filter',
    placeholder: 'Filter',
  });
  private readonly order = element('select', { 'aria-label': 'Sort' });

  constructor(private readonly onChange: () => void) {
    this.order.append(
      ...Object.entries(ORDER_NAMES).map(([value, name]) => element('option', { value }, name)),
    );
    const { bounds, filter, order } = state().search;
    this.showBounds(bounds);
    this.filter.value = filter;
    this.order.value = order;

    // The bound that was changed wins, and pushes the other along.
    this.min.addEventListener('change', () => {
      const [min = 1, max] = [lettersIn(this.min), lettersIn(this.max)];
      this.choose({ bounds: { min, max: max && Math.max(min, max) } });
    });
    this.max.addEventListener('change', () => {
      const max = lettersIn(this.max);
      this.choose({ bounds: { min: Math.min(state().search.bounds.min, max ?? Infinity), max } });
    });
    this.filter.addEventListener('input', () => this.choose({ filter: this.filter.value }));
    this.order.addEventListener('change', () => this.choose({ order: this.order.value as SortOrder }));
    const bounded = element('span', { class: 'bounds' }, this.min, 'to', this.max, 'letters');
    this.element = element('div', { class: 'bar search' }, bounded, this.filter, this.order);
  }

  private choose(changes: Partial<SearchChoices>): void {
    remember({ search: { ...state().search, ...changes } });
    if (changes.bounds) this.showBounds(changes.bounds);
    this.onChange();
  }

  private showBounds({ min, max }: Bounds): void {
    this.min.value = String(min);
    this.max.value = String(max ?? '');
  }
}

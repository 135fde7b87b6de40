import { button, element } from '../dom';

export type TabName = 'answers' | 'dictionary';

const LABELS: Readonly<Record<TabName, string>> = { answers: 'Word list', dictionary: 'Dictionary' };
const NAMES: readonly TabName[] = ['answers', 'dictionary'];

/** Switches between the two panes beside the board. */
export class Tabs {
  readonly element: HTMLElement;
  private readonly tabs: readonly HTMLButtonElement[];
  private readonly panel = element('div', { role: 'tabpanel' });

  constructor(onSelect: (name: TabName) => void) {
    this.tabs = NAMES.map((name, index) => {
      const tab = button(LABELS[name], () => onSelect(name), 'tab');
      Object.assign(tab, { role: 'tab', id: `tab-${name}` });
      tab.addEventListener('keydown', ({ key }) => {
        if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
        onSelect(NAMES[1 - index]);
        this.tabs[1 - index].focus();
      });
      return tab;
    });
    this.element = element(
      'div',
      { class: 'side' },
      element('div', { role: 'tablist' }, ...this.tabs),
      this.panel,
    );
  }

  show(selected: TabName, content: HTMLElement): void {
    for (const [index, tab] of this.tabs.entries()) {
      tab.ariaSelected = String(NAMES[index] === selected);
      tab.tabIndex = NAMES[index] === selected ? 0 : -1;
    }
    this.panel.setAttribute('aria-labelledby', `tab-${selected}`);
    if (content.parentElement !== this.panel) this.panel.replaceChildren(content);
  }
}

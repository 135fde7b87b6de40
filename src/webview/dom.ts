/** Builds elements from data. Strings always become text, never markup. */
import { hueOf, themed } from '../render/palette';
import { attributeEntries, type Attributes, type SvgNode } from '../render/svg';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) created.setAttribute(name, String(value));
  }
  created.append(...children);
  return created;
}

export function svgElement(node: SvgNode): SVGElement {
  const created = document.createElementNS('http://www.w3.org/2000/svg', node.tag);
  for (const [name, value] of attributeEntries(node)) created.setAttribute(name, value);
  for (const child of node.children) created.append(typeof child === 'string' ? child : svgElement(child));
  return created;
}

export function icon(name: string): HTMLElement {
  return element('span', { class: `codicon codicon-${name}`, 'aria-hidden': 'true' });
}

export function button(label: string, onClick: () => void, className = 'secondary'): HTMLButtonElement {
  const created = element('button', { type: 'button', class: className }, label);
  created.addEventListener('click', onClick);
  return created;
}

export function iconButton(iconName: string, label: string, onClick: () => void): HTMLButtonElement {
  const created = element(
    'button',
    { type: 'button', class: 'icon', title: label, 'aria-label': label },
    icon(iconName),
  );
  created.addEventListener('click', onClick);
  return created;
}

/** A word's colour, which follows the theme. */
export function wordColour(index: number): string {
  return themed(hueOf(index));
}

/** A message above the board. */
export function note(iconName: string, text: string, ...actions: readonly HTMLElement[]): HTMLElement {
  return element('div', { class: 'note' }, icon(iconName), element('p', {}, text), ...actions);
}

/** For screen readers only. */
export function spoken(text: string): HTMLElement {
  return element('span', { class: 'spoken' }, text);
}

export function bar(...content: readonly Node[]): HTMLElement {
  return element('div', { class: 'bar' }, ...content);
}

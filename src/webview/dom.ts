/** Builds elements from data. Strings always become text, never markup. */
import { hueOf } from '../render/palette';
import { attributeEntries, type SvgNode } from '../render/svg';

type Attributes = Readonly<Record<string, string | number | undefined>>;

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
  const { onLight, onDark } = hueOf(index);
  return `light-dark(${onLight}, ${onDark})`;
}

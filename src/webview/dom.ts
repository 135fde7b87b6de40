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

/** A word's colour, which follows the theme. */
export function wordColour(index: number): string {
  return themed(hueOf(index));
}

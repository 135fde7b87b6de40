/**
 * What both pages need from their surroundings: messages to and from the extension, saved state, and ways to build DOM
 * elements.
 */
import { hueOf, themed } from '../render/palette';
import { attributeEntries, type Attributes, type SvgNode } from '../render/svg';

interface VsCodeApi<Sent, State> {
  postMessage(message: Sent): void;
  getState(): State | undefined;
  setState(state: State): void;
}

declare function acquireVsCodeApi<Sent, State>(): VsCodeApi<Sent, State>;

/** A page's connection to the extension. The saved state survives hiding the page and reloading the window. */
interface Host<Sent, Received, State> extends VsCodeApi<Sent, State> {
  onMessage(receive: (message: Received) => void): void;
}

export function connectToHost<Sent, Received, State>(): Host<Sent, Received, State> {
  return {
    ...acquireVsCodeApi<Sent, State>(),
    onMessage: (receive) =>
      window.addEventListener('message', (event: MessageEvent<Received>) => receive(event.data)),
  };
}

/** Creates an HTML element. A string child always becomes text, never markup. */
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

/** Creates the elements of a picture from its data. Here too, strings always become text. */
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

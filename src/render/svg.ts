/** SVG as plain data. Pages turn it into DOM elements and exports into escaped markup, so users' text is never parsed. */

export interface SvgNode {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly (SvgNode | string)[];
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export function svg(
  tag: string,
  attributes: Attributes,
  ...children: readonly (SvgNode | string)[]
): SvgNode {
  return { tag, attributes, children };
}

export function group(attributes: Attributes, children: readonly SvgNode[]): SvgNode {
  return { tag: 'g', attributes, children };
}

/** The attributes that are set, with numbers rounded to a hundredth. */
export function attributeEntries({ attributes }: SvgNode): [name: string, value: string][] {
  return Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [[name, typeof value === 'number' ? rounded(value) : value] as [string, string]],
  );
}

export function rounded(value: number): string {
  return String(Math.round(value * 100) / 100);
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Makes text safe in XML and HTML, as content or in a quoted attribute. What XML can't hold becomes U+FFFD. */
export function escapeText(text: string): string {
  return text
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark])
    .replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export function toMarkup(node: SvgNode | string): string {
  if (typeof node === 'string') return escapeText(node);
  const attributes = attributeEntries(node).map(([name, value]) => ` ${name}="${escapeText(value)}"`);
  const opening = `<${node.tag}${attributes.join('')}`;
  return node.children.length === 0
    ? `${opening}/>`
    : `${opening}>${node.children.map(toMarkup).join('')}</${node.tag}>`;
}

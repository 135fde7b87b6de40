export interface Hue {
  /** Dark enough to carry white text. */
  readonly onLight: string;
  /** Light enough to carry black text. */
  readonly onDark: string;
}

/** Neighbours in the list are far apart in hue. Red is left out: it marks mistakes. */
const HUES: readonly Hue[] = [
  { onLight: '#1a66d6', onDark: '#5fadff' },
  { onLight: '#c2510a', onDark: '#ffa24d' },
  { onLight: '#17803d', onDark: '#55d679' },
  { onLight: '#c0268c', onDark: '#ff82cb' },
  { onLight: '#7644dc', onDark: '#b79aff' },
  { onLight: '#087c8c', onDark: '#3fd5de' },
  { onLight: '#8c6d00', onDark: '#ecd04e' },
  { onLight: '#52617a', onDark: '#aebdd6' },
  { onLight: '#5a7d00', onDark: '#b2dc52' },
];

export function hueOf(index: number): Hue {
  return HUES[index % HUES.length];
}

/** Chooses the words' colours, so that words that overlap or lie close together can be told apart. */
import type { GridSize } from '../core/grid';
import { firstLap } from '../core/loops';
import { lineOf, nameLine, type Drawing } from './crowding';

/** A colour in two versions, for light and for dark themes. */
interface Hue {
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

/**
 * When the pure hues run out, they are reused in rounds, each mixed with this share of black (white in a dark
 * theme).
 */
const ROUNDS = [0, 0.38, 0.62, 0.2, 0.5, 0.1, 0.29, 0.7, 0.44, 0.56];

const SHADES = HUES.length * ROUNDS.length;

/** A set of shades is a bit mask, with one bit for each shade. */
const PURE_HUES = (1n << BigInt(HUES.length)) - 1n;

const ALL_SHADES = (1n << BigInt(SHADES)) - 1n;

/**
 * Gives each word a colour, by greedy graph colouring. Words that share a cell get different colours until the
 * shades run out. While there is a choice, so do words on the same line, and words in neighbouring cells. A word's
 * colour depends only on earlier words, so adding a word at the end changes no other.
 */
export function colourWords(grid: GridSize, drawings: readonly Drawing[]): Hue[] {
  const used = new Map<number | string, bigint>();
  const usedIn = (places: readonly (number | string)[]): bigint =>
    places.reduce<bigint>((shades, place) => shades | (used.get(place) ?? 0n), 0n);

  return drawings.map(({ placements }, index) => {
    const cells = placements.flatMap((placement) => firstLap(grid, placement));
    const lines = placements.flatMap((placement) => lineOf(placement) ?? []).map(nameLine);
    const beside = cells.flatMap((cell) => [cell - 1, cell + 1, cell - grid.columns, cell + grid.columns]);
    const [touching, inLine, near] = [cells, lines, beside].map(usedIn);
    const preferences = [
      PURE_HUES & ~(touching | inLine | near),
      PURE_HUES & ~(touching | inLine),
      ALL_SHADES & ~(touching | inLine),
      ALL_SHADES & ~touching,
      ALL_SHADES & ~inLine,
    ];
    const shade = firstShade(preferences.find((shades) => shades !== 0n) ?? ALL_SHADES, index);
    for (const place of [...cells, ...lines])
      used.set(place, (used.get(place) ?? 0n) | (1n << BigInt(shade)));
    return shadeOf(shade);
  });
}

export function hueOf(index: number): Hue {
  return HUES[index % HUES.length];
}

/** A CSS colour that follows the theme. */
export function themed({ onLight, onDark }: Hue): string {
  return `light-dark(${onLight}, ${onDark})`;
}

function mixed(colour: string, target: number, share: number): string {
  return colour.replace(/\w\w/g, (channel) =>
    Math.round(parseInt(channel, 16) * (1 - share) + target * share)
      .toString(16)
      .padStart(2, '0'),
  );
}

function shadeOf(index: number): Hue {
  const { onLight, onDark } = hueOf(index);
  const share = ROUNDS[Math.floor(index / HUES.length)];
  return { onLight: mixed(onLight, 0, share), onDark: mixed(onDark, 255, share) };
}

/** Picks the first shade of a set. Within each round, the search starts at the `favourite` hue. */
function firstShade(shades: bigint, favourite: number): number {
  const inTurn = (turn: number): number => turn - (turn % HUES.length) + ((favourite + turn) % HUES.length);
  let turn = 0;
  while ((shades & (1n << BigInt(inTurn(turn)))) === 0n) turn++;
  return inTurn(turn);
}

import { STEPS, type Direction } from '../direction';
import { cellIndex, type Grid } from '../grid';
import type { Pattern } from '../pattern';
import { cellsOf, type Placement } from '../placement';
import { inStandardOrder, type Rules } from '../rules';
import { shortened } from '../wording';

export const MODES = ['list', 'hunt'] as const;

export type Mode = (typeof MODES)[number];

export interface GameWord {
  /** As typed, or as the dictionary has it. */
  readonly word: string;
  readonly clue?: string;
  readonly pattern: Pattern;
  readonly score: number;
  /** Its first placement, which hints point at. Any other counts as well. */
  readonly placement: Placement;
}

/** What there is to find in one mode of a puzzle. Plain data, which playing never changes. */
export interface Game {
  readonly mode: Mode;
  readonly grid: Grid;
  readonly rules: Rules;
  /** No two words of the goal and the bonus have the same pattern. */
  readonly goal: readonly GameWord[];
  readonly bonus: readonly GameWord[];
  /** Listed words that are not in the grid. */
  readonly absent: readonly string[];
}

/** A puzzle with no listed word in its grid can only be hunted. */
export interface GameModes {
  readonly list?: Game;
  readonly hunt: Game;
}

interface WordIndex {
  readonly byPattern: ReadonlyMap<Pattern, GameWord>;
  /** Without repeats, shortest first. */
  readonly lengths: readonly number[];
}

const indexes = new WeakMap<Game, WordIndex>();

function indexOf(game: Game): WordIndex {
  let index = indexes.get(game);
  if (!index) {
    const words = [...game.goal, ...game.bonus];
    index = {
      byPattern: new Map(words.map((word) => [word.pattern, word])),
      lengths: [...new Set(words.map(({ pattern }) => pattern.length))].sort((a, b) => a - b),
    };
    indexes.set(game, index);
  }
  return index;
}

export function wordLengths(game: Game): readonly number[] {
  return indexOf(game).lengths;
}

/** The word that a run of cells spells from its start, if the rules let it read that way. */
export function wordAlong(game: Game, run: Placement): GameWord | undefined {
  const { grid, rules } = game;
  if (!rules.directions.includes(run.direction)) return undefined;
  const units = cellsOf(grid, run).map((cell) => grid.cells[cellIndex(grid, cell)]);
  return indexOf(game).byPattern.get(units.join(''));
}

/** A word can be selected from either end, so these are the allowed directions and their opposites. */
export function selectableDirections({ rules }: Game): Direction[] {
  return inStandardOrder(rules.directions.flatMap((direction) => [direction, STEPS[direction].opposite]));
}

/** The length of the dictionary words that count in a hunt. */
export const HUNT_LETTERS = { min: 4, max: 7 } as const;

/** A game is posted to its page whole, so it must stay small for any grid and list. */
export const MOST_WORDS = { goal: 1000, bonus: 10_000 } as const;

/** How a list game shows the words that are still to be found. */
export type GameListStyle = 'words' | 'clues' | 'count';

const CLUE_IN_A_SENTENCE = 60;

/** The first is the usual one. */
export function listStylesOf({ goal }: Game): GameListStyle[] {
  return goal.some(({ clue }) => clue !== undefined) ? ['clues', 'words', 'count'] : ['words', 'count'];
}

/** The player's choice, if this game offers it. A hunt has none. */
export function listStyleFor(game: Game, chosen: GameListStyle | undefined): GameListStyle | undefined {
  if (game.mode === 'hunt') return undefined;
  const offered = listStylesOf(game);
  return chosen && offered.includes(chosen) ? chosen : offered[0];
}

export function showsWord(style: GameListStyle | undefined, { clue }: GameWord): boolean {
  return style === 'words' || (style === 'clues' && clue === undefined);
}

/** Starts a sentence about a word, and gives away no more than the list does. */
export function nameWord(style: GameListStyle | undefined, word: GameWord): string {
  if (showsWord(style, word)) return shortened(word.word);
  return style === 'clues' && word.clue
    ? `The word for "${shortened(word.clue, CLUE_IN_A_SENTENCE)}"`
    : `A word of ${word.pattern.length} letters`;
}

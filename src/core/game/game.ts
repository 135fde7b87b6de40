/**
 * What there is to find in a game, and how much the list shows of it. In `list` mode the player finds the puzzle's
 * words. In `hunt` mode the words are not shown, and dictionary words score too.
 */
import { STEPS, type Direction } from '../direction';
import type { Grid } from '../grid';
import type { Pattern } from '../pattern';
import { cellIndexesOf, type Placement } from '../placement';
import { inStandardOrder, type Rules } from '../rules';
import { shortened } from '../wording';

export const MODES = ['list', 'hunt'] as const;

/** The length of the dictionary words that count in a hunt. */
export const HUNT_LETTERS = { min: 4, max: 7 } as const;

/** A game is posted to its page whole, so it must stay small for any grid and list. */
export const MOST_WORDS = { goal: 1000, bonus: 10_000 } as const;

/** A clue that is quoted in a hint is cut to this many characters. */
const CLUE_IN_A_SENTENCE = 60;

export type Mode = (typeof MODES)[number];

export interface GameWord {
  /** The word as it was typed, or as the dictionary has it. */
  readonly word: string;
  readonly clue?: string;
  readonly pattern: Pattern;
  readonly score: number;
  /** The word's first placement, which hints point at. Finding any other placement counts too. */
  readonly placement: Placement;
}

/** What there is to find in one mode of a puzzle. Plain data, which playing never changes. */
export interface Game {
  readonly mode: Mode;
  readonly grid: Grid;
  readonly rules: Rules;
  /** The words that must be found to finish. No two words of `goal` and `bonus` have the same pattern. */
  readonly goal: readonly GameWord[];
  /** Further words that score in a hunt. */
  readonly bonus: readonly GameWord[];
  /** Listed words that are not in the grid. */
  readonly absent: readonly string[];
}

/** The game for each mode. There is no `list` game if none of the listed words is in the grid. */
export interface GameModes {
  readonly list?: Game;
  readonly hunt: Game;
}

/** How a list game shows the words that are still to be found. */
export type GameListStyle = 'words' | 'clues' | 'count';

interface WordIndex {
  readonly byPattern: ReadonlyMap<Pattern, GameWord>;
  /** The distinct lengths of the words, shortest first. */
  readonly lengths: readonly number[];
}

const indexCache = new WeakMap<Game, WordIndex>();

export function wordLengths(game: Game): readonly number[] {
  return wordIndexOf(game).lengths;
}

/** The word that a run of cells spells from its start, if the rules let it read that way. */
export function wordAlong(game: Game, run: Placement): GameWord | undefined {
  const { grid, rules } = game;
  if (!rules.directions.includes(run.direction)) return undefined;
  const units = cellIndexesOf(grid, run).map((index) => grid.cells[index]);
  return wordIndexOf(game).byPattern.get(units.join(''));
}

/** A word can be selected from either end, so these are the allowed directions and their opposites. */
export function selectableDirections({ rules }: Game): Direction[] {
  return inStandardOrder(rules.directions.flatMap((direction) => [direction, STEPS[direction].opposite]));
}

/** The list styles that a game offers. The first is the default. */
export function listStylesOf({ goal }: Game): GameListStyle[] {
  return goal.some(({ clue }) => clue !== undefined) ? ['clues', 'words', 'count'] : ['words', 'count'];
}

/** The player's chosen style if this game offers it, or else the default. A hunt has no list style. */
export function listStyleFor(game: Game, chosen: GameListStyle | undefined): GameListStyle | undefined {
  if (game.mode === 'hunt') return undefined;
  const offered = listStylesOf(game);
  return chosen && offered.includes(chosen) ? chosen : offered[0];
}

export function showsWord(style: GameListStyle | undefined, { clue }: GameWord): boolean {
  return style === 'words' || (style === 'clues' && clue === undefined);
}

/** Refers to a word at the start of a hint without revealing more than the list does, as in `A word of 5 letters`. */
export function nameWord(style: GameListStyle | undefined, word: GameWord): string {
  if (showsWord(style, word)) return shortened(word.word);
  return style === 'clues' && word.clue
    ? `The word for "${shortened(word.clue, CLUE_IN_A_SENTENCE)}"`
    : `A word of ${word.pattern.length} letters`;
}

function wordIndexOf(game: Game): WordIndex {
  let index = indexCache.get(game);
  if (!index) {
    const words = [...game.goal, ...game.bonus];
    index = {
      byPattern: new Map(words.map((word) => [word.pattern, word])),
      lengths: [...new Set(words.map(({ pattern }) => pattern.length))].sort((a, b) => a - b),
    };
    indexCache.set(game, index);
  }
  return index;
}

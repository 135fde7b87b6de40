import { DIRECTIONS, STEPS, type Direction } from '../direction';
import { DIRECTION_SETS, type Rules } from '../rules';
import { areMostRightToLeft } from '../script';

export interface Preset {
  readonly name: 'easy' | 'medium' | 'hard' | 'wrapping';
  readonly label: string;
  readonly description: string;
  readonly rules: Rules;
}

export const PRESETS: readonly Preset[] = [
  {
    name: 'easy',
    label: 'Easy',
    description: 'Words run right and down.',
    rules: { directions: ['R', 'D'], wrap: false },
  },
  {
    name: 'medium',
    label: 'Medium',
    description: 'Words run right, down and diagonally, never backwards.',
    rules: { directions: DIRECTION_SETS.forward, wrap: false },
  },
  {
    name: 'hard',
    label: 'Hard',
    description: 'Words run in all eight directions.',
    rules: { directions: DIRECTION_SETS.all, wrap: false },
  },
  {
    name: 'wrapping',
    label: 'Wrapping',
    description: 'Words run right, down, left and up, and may leave one edge to come back on the other.',
    rules: { directions: DIRECTION_SETS.straight, wrap: true },
  },
];

function mirrored(directions: readonly Direction[]): Direction[] {
  const areMirrored = (a: Direction, b: Direction): boolean =>
    STEPS[a].down === STEPS[b].down && STEPS[a].right === -STEPS[b].right;
  return DIRECTIONS.filter((direction) => directions.some((other) => areMirrored(direction, other)));
}

/** For a list in Hebrew or Arabic, forward is to the left. */
export function inReadingDirection(rules: Rules, words: readonly string[]): Rules {
  return areMostRightToLeft(words) ? { ...rules, directions: mirrored(rules.directions) } : rules;
}

/** The presets as they are for this list. */
export function presetsFor(words: readonly string[]): readonly Preset[] {
  if (!areMostRightToLeft(words)) return PRESETS;
  return PRESETS.map((preset) => ({
    ...preset,
    description: preset.description.replace(/right|left/g, (side) => (side === 'left' ? 'right' : 'left')),
    rules: inReadingDirection(preset.rules, words),
  }));
}

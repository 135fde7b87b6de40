import { DIRECTION_SETS, type Rules } from '../rules';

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

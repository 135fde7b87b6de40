import type { Preset } from '../../core/generator/presets';

/** The files `media/puzzles/<level>-<name>.wsp`. On the web an extension can't list its own folders. */
export const BUILT_IN_NAMES: Readonly<Record<Preset['name'], readonly string[]>> = {
  easy: ['at-the-beach', 'colours', 'farm-animals', 'fruit-bowl', 'school-bag', 'weather'],
  medium: ['in-the-kitchen', 'musical-instruments', 'solar-system', 'sports-day', 'trees', 'under-the-sea'],
  hard: ['chemical-elements', 'dinosaurs', 'geometry', 'myths-and-legends', 'programming', 'world-capitals'],
  wrapping: ['at-the-arcade', 'birds-on-the-move', 'great-voyages', 'knitting', 'round-and-round', 'snakes'],
};

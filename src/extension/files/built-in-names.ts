/** This list is apart from `built-in-puzzles.ts` so that a unit test can compare it with the folder, without VS Code. */
import type { Preset } from '../../core/generator/request';

/**
 * Names the files `media/puzzles/<level>-<name>.wsp`. They are listed here because on the web an extension can't list
 * its own folders.
 */
export const BUILT_IN_NAMES: Readonly<Record<Preset['name'], readonly string[]>> = {
  easy: ['at-the-beach', 'colours', 'farm-animals', 'fruit-bowl', 'school-bag', 'weather'],
  medium: ['in-the-kitchen', 'musical-instruments', 'solar-system', 'sports-day', 'trees', 'under-the-sea'],
  hard: ['chemical-elements', 'dinosaurs', 'geometry', 'myths-and-legends', 'programming', 'world-capitals'],
  wrapping: ['at-the-arcade', 'birds-on-the-move', 'great-voyages', 'knitting', 'round-and-round', 'snakes'],
};

import type { Direction } from '../../core/direction';
import { CONTEST_RULES, DIRECTION_SETS, sameDirections, type Rules } from '../../core/rules';

export const LAYOUTS = ['contest', 'dash', 'plain'] as const;

export type Layout = (typeof LAYOUTS)[number];

/** Rules as directives or flags state them. What is left out comes from the layout. */
export interface RuleChoices {
  readonly directions?: readonly Direction[];
  readonly wrap?: boolean;
}

export const DEFAULT_RULES: Readonly<Record<Layout, Rules>> = {
  contest: CONTEST_RULES,
  dash: { directions: DIRECTION_SETS.straight, wrap: false },
  plain: { directions: DIRECTION_SETS.all, wrap: false },
};

export function isLayout(name: string): name is Layout {
  return LAYOUTS.some((layout) => layout === name);
}

/** Later choices override earlier ones. Contest rules hold only while the contest's defaults do. */
export function resolveRules(layout: Layout, ...choices: readonly RuleChoices[]): Rules {
  const defaults = DEFAULT_RULES[layout];
  const directions = choices.findLast((choice) => choice.directions)?.directions ?? defaults.directions;
  const wrap = choices.findLast((choice) => choice.wrap !== undefined)?.wrap ?? defaults.wrap;
  return wrap === defaults.wrap && sameDirections(directions, defaults.directions)
    ? defaults
    : { directions, wrap };
}

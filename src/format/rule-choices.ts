import type { Contest } from '../core/contest';
import type { Direction } from '../core/direction';
import { CONTEST_RULES, rulesOfContest, sameDirections, type Rules } from '../core/rules';

/** Rules as directives or flags state them. What is left out comes from the layout. */
export interface RuleChoices {
  readonly directions?: readonly Direction[];
  readonly wrap?: boolean;
  /** Counts only beside `wrap: true`, and the two together are `@wrap once`. */
  readonly laps?: false;
}

/** What `@wrap` takes. */
export function nameWrap({ wrap, laps }: RuleChoices): 'on' | 'off' | 'once' {
  return !wrap ? 'off' : laps === false ? 'once' : 'on';
}

/** Later choices override earlier ones. Contest rules hold only while the contest's defaults do. */
export function resolveRules(defaults: Rules, ...choices: readonly RuleChoices[]): Rules {
  const directions = choices.findLast((choice) => choice.directions)?.directions ?? defaults.directions;
  const { wrap = defaults.wrap, laps } = choices.findLast((choice) => choice.wrap !== undefined) ?? defaults;
  if (wrap && laps === false) return { directions, wrap, laps };
  return wrap === defaults.wrap && sameDirections(directions, defaults.directions)
    ? defaults
    : { directions, wrap };
}

/**
 * The rules of a puzzle in the contest layout. The limits of a `wsp.json` hold whatever the choices are. Without one, other
 * directions or another wrap show that the file is for some other contest, whose limits we don't know.
 */
export function resolveContestRules(contest: Contest | undefined, ...choices: readonly RuleChoices[]): Rules {
  if (!contest) return resolveRules(CONTEST_RULES, ...choices);
  return { ...resolveRules(rulesOfContest(contest), ...choices), contest };
}

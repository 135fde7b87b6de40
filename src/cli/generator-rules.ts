import { inReadingDirection, presetsFor } from '../core/generator/presets';
import { DIRECTION_SETS, type Rules } from '../core/rules';
import { LAYOUTS } from '../format/layouts/registry';
import { resolveRules, type RuleChoices } from '../format/rule-choices';

/** Levels and `forward` follow the way that the words are read. Codes mean what they say. */
export function rulesToGenerate(
  words: readonly string[],
  choices: RuleChoices,
  levels?: readonly string[],
): Rules | Rules[] {
  if (levels) return presetsFor(words).flatMap(({ name, rules }) => (levels.includes(name) ? [rules] : []));
  const rules = resolveRules(LAYOUTS.plain.defaultRules, choices);
  return choices.directions === DIRECTION_SETS.forward ? inReadingDirection(rules, words) : rules;
}

/** What commands need of one puzzle, by its index, and the edits that they make to it. */
import { inContestCase } from '../../core/contest';
import type { Grid } from '../../core/grid';
import { wordKey } from '../../core/letters';
import type { Rules } from '../../core/rules';
import { setRules } from '../../format/edits/set-rules';
import { addWords } from '../../format/edits/word-edits';
import type { Clues } from '../../format/parsed';
import type { RuleChoices } from '../../format/rule-choices';
import type { Edit } from '../../format/text/edit';
import type { Analysis } from '../analysis';

export function gridAndRules(
  { puzzles }: Analysis,
  index: number,
): { grid?: Grid; rules: Rules } | undefined {
  const puzzle = puzzles.at(index);
  return puzzle && { grid: puzzle.grid, rules: puzzle.rules };
}

export function editsToSetRules(analysis: Analysis, index: number, choices: RuleChoices): Edit[] {
  return index < analysis.puzzles.length ? setRules(analysis.text, analysis, index, choices) : [];
}

/** Words that the list already has are passed over. */
export function editsToAddWords(
  analysis: Analysis,
  index: number,
  words: readonly string[],
  clues: Clues = [],
): { edits: Edit[]; added: number } {
  const puzzle = analysis.puzzles.at(index);
  if (!puzzle) return { edits: [], added: 0 };
  const { contest } = puzzle.rules;
  const listed = new Set(puzzle.words.map(wordKey));
  const fresh = [...words.keys()].filter(
    (at) => !listed.has(wordKey(words[at])) && listed.add(wordKey(words[at])),
  );
  const edits = addWords(
    analysis.text,
    analysis,
    index,
    fresh.map((at) => (contest ? inContestCase(contest, words[at]) : words[at])),
    fresh.map((at) => clues[at]),
  );
  return { edits, added: fresh.length };
}

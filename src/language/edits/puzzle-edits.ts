/** The edits that commands make to one puzzle, which they name by its index. */
import { inContestCase } from '../../core/contest';
import { wordKey } from '../../core/letters';
import { setRules } from '../../format/edits/set-rules';
import { addWords } from '../../format/edits/word-edits';
import type { Clues } from '../../format/parsed';
import type { RuleChoices } from '../../format/rule-choices';
import type { Edit } from '../../format/text/edit';
import type { Analysis } from '../analysis';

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

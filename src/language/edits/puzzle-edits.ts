/** The edits that commands make to one puzzle, which they name by its index. */
import { inContestCase } from '../../core/contest';
import type { GeneratedPuzzle, GeneratorRequest } from '../../core/generator/request';
import { wordKey } from '../../core/letters';
import type { RuleChoices } from '../../format/directives';
import { shuffleAttempts, shuffleRequest } from '../../format/edits/generate-file';
import { meaningOf } from '../../format/edits/meaning';
import { setRules } from '../../format/edits/set-rules';
import { addWords } from '../../format/edits/word-edits';
import type { Clues } from '../../format/parsed';
import type { Problem } from '../../format/problems/problem';
import { applyEdits, type Edit } from '../../format/text/edit';
import { touches } from '../../format/text/span';
import { analyse } from '../analyse';
import type { Analysis } from '../analysis';

export function editsToSetRules(analysis: Analysis, index: number, choices: RuleChoices): Edit[] {
  return index < analysis.puzzles.length ? setRules(analysis.text, analysis, index, choices) : [];
}

/** Adds words to a puzzle's list, and skips those that it already has. */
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

export function requestToShuffle(
  { text, puzzles }: Analysis,
  index: number,
  seed: number,
): GeneratorRequest | undefined {
  const puzzle = puzzles.at(index);
  return puzzle?.grid && shuffleRequest(text, puzzle, seed);
}

type Shuffled = { readonly edits: Edit[] } | { readonly refusal: string };

/**
 * Returns the edits that put a shuffled grid in, but only if the rest of the file reads as before and the puzzle gets
 * no new problem.
 */
export function shuffledEdits(before: Analysis, index: number, generated: GeneratedPuzzle): Shuffled {
  const { text, layout, puzzles } = before;
  const puzzle = puzzles.at(index);
  if (!puzzle?.grid) return { refusal: 'Its grid has errors.' };
  const expected = puzzles
    .with(index, { ...puzzle, grid: generated.grid })
    .map((one) => meaningOf(one, layout));
  const known = new Set(problemsOf(before, index).map(({ code }) => code));

  let refusal = 'With the new grid, the file would be misread.';
  for (const edits of shuffleAttempts(text, layout, puzzle, generated)) {
    const after = analyse(applyEdits(text, edits));
    const readsBack =
      after.layout === layout &&
      after.puzzles.length === expected.length &&
      after.puzzles.every((one, at) => meaningOf(one, layout) === expected[at]);
    if (!readsBack) continue;
    const problem = problemsOf(after, index).find(({ code }) => !known.has(code));
    if (!problem) return { edits };
    refusal = `The new grid would have a problem. ${problem.message}`;
  }
  return { refusal };
}

function problemsOf({ problems, puzzles }: Analysis, index: number): Problem[] {
  return problems.filter(({ span }) => touches(puzzles[index].source.span, span.start));
}

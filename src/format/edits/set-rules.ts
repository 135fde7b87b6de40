/** Changes a puzzle's directions or wrap by editing its directives. */
import { nameDirections } from '../../core/rules';
import { nameWrap, type RuleChoices } from '../directives';
import { ruleDirectives } from '../layouts/write-parts';
import type { ReaderOutput } from '../parsed';
import { insertLineAbove, insertLineBelow, lineEndOf, replace, type Edit } from '../text/edit';

/** Gives one puzzle these rules, by rewriting its directives or adding some. A rule it already has is left alone. */
export function setRules(
  text: string,
  file: ReaderOutput,
  puzzleIndex: number,
  choices: RuleChoices,
): Edit[] {
  const { rules, source } = file.puzzles[puzzleIndex];
  // Directives above a contest file's count apply to every puzzle, so they are rewritten only if there is just
  // one.
  const shared = file.puzzles.length === 1 ? (file.sharedDirectives ?? []) : [];
  const own = [...shared, ...source.directives];
  const { directions, wrap, laps } = choices;
  const changed = ruleDirectives({
    directions:
      directions && nameDirections(directions) !== nameDirections(rules.directions) ? directions : undefined,
    ...(nameWrap(choices) !== nameWrap(rules) && { wrap, laps }),
  });

  const edits: Edit[] = [];
  const added: string[] = [];
  for (const line of changed) {
    const existing = own.findLast(({ name }) => line.startsWith(`@${name} `));
    if (existing) edits.push(replace(existing, line));
    else added.push(line);
  }
  if (added.length === 0) return edits;
  const gridStart = source.rows.at(0)?.start ?? source.span.end;
  const last = source.directives.findLast(({ start, name }) => start < gridStart && name !== 'words');
  const lines = added.join(lineEndOf(text));
  return [
    ...edits,
    last ? insertLineBelow(text, last.start, lines) : insertLineAbove(text, source.span.start, lines),
  ];
}

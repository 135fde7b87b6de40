import { applyEdits } from '../../../src/format/text/edit';
import { analyse } from '../../../src/language/analyse';

/** For the first problem with this code: each fix's title, and the text after it. */
export function fixesFor(text, code, options = {}) {
  const problem = analyse(text, options).problems.find((found) => found.code === code);
  return Object.fromEntries(
    (problem.fixes?.() ?? []).map(({ title, edits }) => [title, applyEdits(text, edits)]),
  );
}

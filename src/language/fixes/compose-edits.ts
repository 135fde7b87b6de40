import { applyEdits, type Edit } from '../../format/text/edit';
import { byPosition, type Span } from '../../format/text/span';

/** What an edit covers in the text between the two rounds. */
interface Patch extends Span {
  /** For an edit of the first round: how much longer it made the text. */
  readonly growth: number;
  /** An edit of the second round. */
  readonly edit?: Edit;
}

/** Edits to the original text that do what `first` and then `second` do. `middle` is the text after `first`. */
export function composeEdits(first: readonly Edit[], middle: string, second: readonly Edit[]): Edit[] {
  const patches = [...patchesOf(first), ...second.map((edit): Patch => ({ ...edit, growth: 0, edit }))].sort(
    byPosition,
  );
  const composed: Edit[] = [];
  let grown = 0;
  for (let next = 0; next < patches.length;) {
    // Patches that touch become one edit.
    const { start } = patches[next];
    const originalStart = start - grown;
    const inner: Edit[] = [];
    let end = start;
    for (; next < patches.length && patches[next].start <= end; next++) {
      const { growth, edit } = patches[next];
      end = Math.max(end, patches[next].end);
      grown += growth;
      if (edit) inner.push({ start: edit.start - start, end: edit.end - start, text: edit.text });
    }
    composed.push({
      start: originalStart,
      end: end - grown,
      text: applyEdits(middle.slice(start, end), inner),
    });
  }
  return composed;
}

function patchesOf(edits: readonly Edit[]): Patch[] {
  let grown = 0;
  return edits.toSorted(byPosition).map(({ start, end, text }) => {
    const patch = {
      start: start + grown,
      end: start + grown + text.length,
      growth: text.length - (end - start),
    };
    grown += patch.growth;
    return patch;
  });
}

/** Turns edits into a change that an editor can apply. */
import { applyEdits, replace, type Edit } from '../../format/text/edit';
import { byPosition } from '../../format/text/span';

/** In an editor, line ends are a setting of the document that no edit can change, so they have their own flag. */
export interface TextChange {
  readonly edits: readonly Edit[];
  readonly switchesToLf: boolean;
}

/** More edits than this are joined into one, which an editor applies far quicker. */
const MOST_EDITS = 1000;

export function textChangeOf(text: string, edits: readonly Edit[]): TextChange {
  const result = applyEdits(text, edits);
  const switchesToLf = text.includes('\r') && result.includes('\n') && !result.includes('\r');
  const withoutCr = (part: string): string => part.replaceAll('\r', '');
  const kept = edits
    .filter((edit) => withoutCr(text.slice(edit.start, edit.end)) !== withoutCr(edit.text))
    .sort(byPosition);
  if (kept.length <= MOST_EDITS) return { edits: kept, switchesToLf };

  const { start } = kept[0];
  const { end } = kept[kept.length - 1];
  const joined = applyEdits(text.slice(0, end), kept).slice(start);
  return { edits: [replace({ start, end }, joined)], switchesToLf };
}

import { applyEdits, replace, type Edit } from '../../format/text/edit';
import { byPosition } from '../../format/text/span';

/** Edits as an editor takes them. There, line ends are a setting of the document, which no edit can change. */
export interface TextChange {
  readonly edits: readonly Edit[];
  readonly switchesToLf: boolean;
}

/** More than this are joined into one, which costs an editor far less. */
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

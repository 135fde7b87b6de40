/** The table of layouts, and the choice of one for a file. */
import type { Directive } from '../directives';
import type { Line } from '../text/lines';
import { CONTEST_LAYOUT } from './contest/layout';
import { readCount, readSize } from './contest/numbers';
import { DASH_LAYOUT } from './dash';
import type { Layout } from './layout';
import type { LayoutName } from './names';
import { PLAIN_LAYOUT } from './plain/layout';

export const LAYOUTS: Readonly<Record<LayoutName, Layout>> = {
  contest: CONTEST_LAYOUT,
  dash: DASH_LAYOUT,
  // Last, because it claims every file.
  plain: PLAIN_LAYOUT,
};

/** Below a `wsp.json`, a count and a size are enough: its contest may have small letters, tiny grids or absent words. */
export function detectLayout(
  content: readonly Line[],
  directives: readonly Directive[],
  hasRulesFile = false,
): Layout {
  if (hasRulesFile && content.length > 1 && readCount(content[0]) !== undefined && readSize(content[1]))
    return CONTEST_LAYOUT;
  return Object.values(LAYOUTS).find(({ detect }) => detect(content, directives)) ?? PLAIN_LAYOUT;
}

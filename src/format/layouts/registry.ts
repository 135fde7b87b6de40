import type { Directive } from '../directives';
import type { Line } from '../text/lines';
import { CONTEST_LAYOUT } from './contest/layout';
import { DASH_LAYOUT } from './dash/layout';
import type { Layout } from './layout';
import type { LayoutName } from './names';
import { PLAIN_LAYOUT } from './plain/layout';

export const LAYOUTS: Readonly<Record<LayoutName, Layout>> = {
  contest: CONTEST_LAYOUT,
  dash: DASH_LAYOUT,
  // Last, because it claims every file.
  plain: PLAIN_LAYOUT,
};

export function detectLayout(content: readonly Line[], directives: readonly Directive[]): Layout {
  return Object.values(LAYOUTS).find(({ detect }) => detect(content, directives)) ?? PLAIN_LAYOUT;
}

import type { Row } from '../../grid/read-rows';
import type { SizeLine } from '../../grid/size-line';
import type { ListOutline } from '../../list/outline-list';
import type { Line } from '../../text/lines';
import type { FoundGrid, Item } from './finding';

export interface PlainOutline {
  /** The lines that `found` counts in. */
  readonly items: readonly Item[];
  readonly found: FoundGrid;
  readonly title?: Line;
  readonly size?: SizeLine;
  readonly rows: readonly Row[];
  readonly list: ListOutline;
}

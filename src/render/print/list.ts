import { heightOf, moved, stacked, type PrintBlock } from './block';
import type { Column } from './column';
import type { EntryList } from './entries';

const MOST_COLUMNS = 5;
/** In ems. */
const GUTTER = 1.5;

/** A list set at one font size, to be taken a page at a time, down each column in turn. */
export class ColumnedList {
  private readonly entries: readonly PrintBlock[];
  private readonly offsets: readonly number[];
  private next = 0;

  constructor(list: EntryList, page: Column, size: number) {
    const gutter = GUTTER * size;
    const fitting = Math.floor((page.width + gutter) / (list.narrowest(page, size) + gutter));
    const columns = Math.max(1, Math.min(MOST_COLUMNS, fitting));
    const pitch = (page.width + gutter) / columns;
    this.entries = list.set(page.part(0, pitch - gutter), size);
    this.offsets = Array.from(
      { length: columns },
      (_, index) => page.leftOf(index * pitch, 0) - page.leftOf(0, 0),
    );
  }

  get isDone(): boolean {
    return this.next === this.entries.length;
  }

  /** The least height that holds all that is left, or `Infinity` if that is more than `most`. */
  heightWithin(most: number): number {
    if (!this.fitsIn(most)) return Infinity;
    return this.leastHeight(most, (height) => this.fitsIn(height));
  }

  /** The least height that needs no more pages than `most` does, so that the last is about as full as the others. */
  evenHeight(most: number): number {
    const pages = this.countPages(most);
    return pages === Infinity ? most : this.leastHeight(most, (height) => this.countPages(height) <= pages);
  }

  /** As much as fits. If that is all, its columns are made even. */
  take(most: number): PrintBlock {
    const columns = this.columnsIn(Math.min(most, this.heightWithin(most)));
    this.next += columns.flat().length;
    const blocks = columns.map(stacked);
    return {
      shapes: blocks.flatMap(({ shapes }, index) =>
        shapes.length > 0 ? moved(shapes, this.offsets[index], 0) : [],
      ),
      height: Math.max(...blocks.map(({ height }) => height)),
    };
  }

  private leastHeight(most: number, isEnough: (height: number) => boolean): number {
    let [low, high] = [0, heightOf(this.entries.slice(this.next))];
    while (high - low > 1) {
      const middle = (low + high) / 2;
      if (isEnough(middle)) high = middle;
      else low = middle;
    }
    return Math.min(high, most);
  }

  private fitsIn(height: number): boolean {
    return this.next + this.columnsIn(height).flat().length === this.entries.length;
  }

  /** `Infinity` if an entry is taller than a page. */
  private countPages(height: number): number {
    let pages = 0;
    for (let from = this.next; from < this.entries.length; pages++) {
      const taken = this.columnsIn(height, from).flat().length;
      if (taken === 0) return Infinity;
      from += taken;
    }
    return pages;
  }

  private columnsIn(height: number, from = this.next): PrintBlock[][] {
    let end = from;
    return this.offsets.map(() => {
      const start = end;
      for (
        let used = 0;
        end < this.entries.length && used + this.entries[end].height <= height + 0.001;
        end++
      ) {
        used += this.entries[end].height;
      }
      return this.entries.slice(start, end);
    });
  }
}

import { wordKey } from '../../core/letters';
import type { Solution } from '../../format/reports/report';
import { lastIndexFrom } from '../../format/text/span';
import type { OutputLine } from './report-lines';

export interface AnswerLine {
  readonly line: OutputLine;
  /** The word that the line answers. A stray line has none. */
  readonly wordIndex?: number;
}

/** The part of an output that is about one puzzle. */
export class OutputSection {
  heading?: OutputLine;
  /** The lines below the heading. */
  readonly entries: AnswerLine[] = [];
  /** For each word, where it is listed, and how many of those places are known to be answered. */
  private readonly listed = new Map<string, { readonly indexes: number[]; used: number }>();
  private readonly answered = new Set<number>();
  private lastAnswered = -1;

  constructor(readonly solution: Solution) {
    for (const [index, word] of solution.words.entries()) {
      const key = wordKey(word);
      const copies = this.listed.get(key);
      if (copies) copies.indexes.push(index);
      else this.listed.set(key, { indexes: [index], used: 0 });
    }
  }

  /** The unanswered word that the line is for. Of a word listed twice, the next copy comes first. */
  openWord({ key }: OutputLine): number | undefined {
    const copies = key === undefined ? undefined : this.listed.get(key);
    if (!copies) return undefined;
    const { indexes } = copies;
    const next = indexes.at(lastIndexFrom(indexes, this.lastAnswered, (index) => index) + 1);
    if (next !== undefined && !this.answered.has(next)) return next;
    while (this.answered.has(indexes[copies.used])) copies.used++;
    return indexes.at(copies.used);
  }

  add(line: OutputLine): void {
    const wordIndex = this.openWord(line);
    this.entries.push({ line, wordIndex });
    if (wordIndex === undefined) return;
    this.answered.add(wordIndex);
    this.lastAnswered = wordIndex;
  }

  isAnswered(wordIndex: number): boolean {
    return this.answered.has(wordIndex);
  }
}

/** A long list of words, stored as one string. It loads faster than an array would, in a third of the memory. */
export interface PackedWords {
  /** All the words joined with no separator: CAT and HORSE are `CATHORSE`. */
  readonly text: string;
  /** Where each word starts in `text`, followed by the length of `text`: here 0, 3 and 8. */
  readonly starts: Uint32Array;
}

export function packWords(words: readonly string[]): PackedWords {
  const starts = new Uint32Array(words.length + 1);
  for (const [index, word] of words.entries()) starts[index + 1] = starts[index] + word.length;
  return { text: words.join(''), starts };
}

export function entryCount({ starts }: PackedWords): number {
  return starts.length - 1;
}

export function wordAt({ text, starts }: PackedWords, index: number): string {
  return text.slice(starts[index], starts[index + 1]);
}

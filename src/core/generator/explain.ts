/** The generator's messages: why a grid could not be made, and notes about one that was. */
import { hasEmptyCells, type GridSize } from '../grid';
import type { Pattern } from '../pattern';
import { describeSize, describeTimes, listedUpTo, shortened } from '../wording';
import type { Refusal } from './request';
import type { Mask } from './shapes';
import { backwards, type Strand } from './strands';

/** Maps each pattern to the word as the user typed it. */
type TypedWords = ReadonlyMap<Pattern, string>;

/** Why one size did not work. */
export interface GridFailure {
  readonly cause: 'too-long' | 'too-full' | 'too-full-with-message' | 'message' | 'filler';
  readonly strands: readonly Strand[];
}

const MOST_NAMED = 20;
const MOST_HOSTS_NAMED = 5;

export function nameWords(words: readonly string[], most = MOST_NAMED): string {
  return listedUpTo(most, words, (word) => `"${shortened(word)}"`);
}

export function noteRepeats(words: readonly string[]): string[] {
  return words.map((word) => `${nameWords([word])} is in the list more than once, and is kept once.`);
}

/** Notes on words that lie inside others. A word's "hosts" are the strands that spell it, once for each copy. */
export function noteInnerWords(strands: readonly Strand[], typed: TypedWords): string[] {
  const hostsOf = new Map<Pattern, Strand[]>();
  for (const strand of strands) {
    for (const word of strand.words) hostsOf.set(word, [...(hostsOf.get(word) ?? []), strand]);
  }
  const inOnePlace = strands.flatMap((strand) => {
    const outer = outerWords(strand);
    const inner = strand.words.filter((word) => !outer.includes(word) && hostsOf.get(word)?.length === 1);
    if (inner.length === 0) return [];
    const hosts = nameWords(asTyped(outer, typed)) + (outer.length > 1 ? ', which overlap' : '');
    const [lies, is] = inner.length === 1 ? ['lies', 'is'] : ['lie', 'are'];
    return [`${nameWords(asTyped(inner, typed))} ${lies} inside ${hosts}, and ${is} found there.`];
  });
  const inSeveral = [...hostsOf].flatMap(([word, hosts]) => {
    if (hosts.length === 1) return [];
    const outer = nameWords(asTyped([...new Set(hosts)].flatMap(outerWords), typed), MOST_HOSTS_NAMED);
    return [
      `${nameWords(asTyped([word], typed))} lies inside ${outer}, so it is in the grid ${describeTimes(hosts.length)}.`,
    ];
  });
  return [...inOnePlace, ...inSeveral];
}

export function noteEnlarged(drawn: GridSize, size: GridSize): string {
  return `The words don't fit the shape as it is drawn, ${describeSize(drawn)}, so it was enlarged to ${describeSize(size)}.`;
}

export function explainFailure(
  { cause, strands }: GridFailure,
  typed: TypedWords,
  size: Mask,
  sizeThatFits: GridSize | undefined,
): Refusal {
  const misfits = asTyped(strands.flatMap(outerWords), typed);
  const grid = `a ${hasEmptyCells(size) ? 'shape' : 'grid'} of ${describeSize(size)}`;
  const causes: Record<GridFailure['cause'], string> = {
    'too-long': `No line in ${grid} is long enough for ${nameWords(misfits)}.`,
    'too-full': `Found no room for ${nameWords(misfits)} in ${grid}.`,
    'too-full-with-message': `Found no room for ${nameWords(misfits)} beside the message in ${grid}.`,
    message: `Found no way to hide the message in ${grid} without spelling a listed or blocked word again.`,
    filler: `Found no way to fill ${grid} without spelling a blocked word.`,
  };
  const wayOut = sizeThatFits
    ? `Everything fits in ${describeSize(sizeThatFits)}.`
    : 'No larger size was found that would do.';
  return { reason: `${causes[cause]} ${wayOut}`, misfits, sizeThatFits };
}

/** The strand's words that lie inside none of its others, read either way. */
function outerWords({ text, words }: Strand): Pattern[] {
  if (words.includes(text)) return [text];
  const isInside = (word: Pattern, other: Pattern): boolean =>
    other.length > word.length && (other.includes(word) || other.includes(backwards(word)));
  return words.filter((word) => !words.some((other) => isInside(word, other)));
}

function asTyped(patterns: readonly Pattern[], typed: TypedWords): string[] {
  return patterns.map((pattern) => typed.get(pattern) ?? pattern);
}

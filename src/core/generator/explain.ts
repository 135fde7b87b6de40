import type { GridSize } from '../grid';
import type { Pattern } from '../pattern';
import { describeSize, describeTimes, listedUpTo, shortened } from '../wording';
import type { Refusal } from './request';
import type { Clash, Strand } from './strands';
import { backwards } from './trie';

type Typed = ReadonlyMap<Pattern, string>;

/** Why one size did not work. */
export interface Shortfall {
  readonly cause: 'too-long' | 'too-full' | 'too-full-with-message' | 'message' | 'filler';
  readonly strands: readonly Strand[];
}

const MOST_NAMED = 20;
const MOST_EXPLAINED = 5;

export function nameWords(words: readonly string[], most = MOST_NAMED): string {
  return listedUpTo(most, words, (word) => `"${shortened(word)}"`);
}

export function noteRepeats(words: readonly string[]): string[] {
  return words.map((word) => `${nameWords([word])} is in the list more than once, and is kept once.`);
}

export function noteInnerWords(strands: readonly Strand[], typed: Typed): string[] {
  return strands.flatMap((strand) => {
    const outer = outerWords(strand);
    const inner = strand.words.filter((word) => !outer.includes(word));
    if (inner.length === 0) return [];
    const hosts = nameWords(asTyped(outer, typed)) + (outer.length > 1 ? ', which overlap' : '');
    const [lies, is] = inner.length === 1 ? ['lies', 'is'] : ['lie', 'are'];
    return [`${nameWords(asTyped(inner, typed))} ${lies} inside ${hosts}, and ${is} found there.`];
  });
}

export function explainClashes(clashes: readonly Clash[], typed: Typed): Refusal {
  const misfits = asTyped(
    clashes.map(({ word }) => word),
    typed,
  );
  const causes = clashes.slice(0, MOST_EXPLAINED).map(({ hosts }, index) => {
    const outer = nameWords(asTyped([...new Set(hosts)].flatMap(outerWords), typed), MOST_EXPLAINED);
    return `${nameWords([misfits[index]])} would be in the grid ${describeTimes(hosts.length)}, inside ${outer}.`;
  });
  return { reason: `${causes.join(' ')} Take ${nameWords(misfits)} off the list.`, misfits };
}

export function explainShortfall(
  { cause, strands }: Shortfall,
  typed: Typed,
  size: GridSize,
  sizeThatFits: GridSize | undefined,
): Refusal {
  const misfits = asTyped(strands.flatMap(outerWords), typed);
  const grid = `a grid of ${describeSize(size)}`;
  const causes: Record<Shortfall['cause'], string> = {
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

function asTyped(patterns: readonly Pattern[], typed: Typed): string[] {
  return patterns.map((pattern) => typed.get(pattern) ?? pattern);
}

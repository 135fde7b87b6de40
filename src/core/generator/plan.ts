import { blockedWords } from '../blocked-words';
import { gridFromLetters, MAX_CLUSTERS, type Grid } from '../grid';
import { characters, isLetter, wordKey, wordLetters } from '../letters';
import { patternMaker, type Pattern } from '../pattern';
import type { Rules } from '../rules';
import { formatNumber } from '../wording';
import { checkRequest } from './check-request';
import { explainClashes, noteInnerWords, noteRepeats } from './explain';
import { makeFiller, type Filler } from './fill';
import type { GeneratorRequest, Refusal } from './request';
import { spareLetters } from './spare-letters';
import { makeStrands, type Strand } from './strands';
import { buildTrie, type TrieRoot } from './trie';

/** What a request comes to, whatever the size and the seed. */
export interface Plan {
  /** As typed, without repeats. */
  readonly words: readonly string[];
  /** The word that each pattern was typed as. */
  readonly typed: ReadonlyMap<Pattern, string>;
  readonly rules: Rules;
  readonly strands: readonly Strand[];
  readonly message: Pattern;
  readonly filler: Filler;
  readonly clusters: Grid['clusters'];
  readonly trie: TrieRoot;
  readonly notes: readonly string[];
}

export function makePlan(request: GeneratorRequest): Plan | Refusal {
  const refusal = checkRequest(request);
  if (refusal) return refusal;
  const rules = { directions: request.rules.directions, wrap: request.rules.wrap };
  const { kept: words, repeats } = dropRepeats(request.words);
  // The spaces keep neighbours from joining into one letter.
  const messageLetters = characters(request.message ?? '')
    .filter(isLetter)
    .join(' ');

  // Spelling against a grid of every letter in play gives the patterns that the finished grid will.
  const letters = words.flatMap(wordLetters);
  const spare = spareLetters(letters);
  const inPlay = [...new Set([...letters, ...spare, ...wordLetters(messageLetters)])];
  const alphabet = gridFromLetters(inPlay, inPlay.length);
  if (alphabet.clusters.length > MAX_CLUSTERS) {
    return {
      reason: `A grid can hold at most ${formatNumber(MAX_CLUSTERS)} different compound letters.`,
      misfits: [],
    };
  }
  const spell = patternMaker(alphabet, rules);

  const typed = new Map(words.map((word) => [spell(word), word]));
  const patterns = [...typed.keys()];
  const { strands, clashes } = makeStrands(patterns, rules.directions);
  if (clashes.length > 0) return explainClashes(clashes, typed);

  return {
    words,
    typed,
    rules,
    strands,
    message: spell(messageLetters),
    filler: makeFiller(patterns, spare.map(spell)),
    clusters: alphabet.clusters,
    trie: buildTrie(patterns, blockedWords(request.blocked).map(spell)),
    notes: [...noteRepeats(repeats), ...noteInnerWords(strands, typed)],
  };
}

function dropRepeats(words: readonly string[]): { kept: string[]; repeats: string[] } {
  const kept = new Map<string, string>();
  const repeats = new Set<string>();
  for (const word of words) {
    const key = wordKey(word);
    const first = kept.get(key);
    if (first === undefined) kept.set(key, word);
    else repeats.add(first);
  }
  return { kept: [...kept.values()], repeats: [...repeats] };
}

import { gridFromLetters, MAX_CLUSTERS, type Grid } from '../grid';
import { characters, isLetter, wordKey, wordLetters } from '../letters';
import { patternMaker, type Pattern } from '../pattern';
import type { Rules } from '../rules';
import { readsRightToLeft } from '../unused';
import { formatNumber } from '../wording';
import { noteInnerWords, noteRepeats } from './explain';
import { makeFiller, type Filler } from './fill';
import type { GeneratorRequest, Refusal } from './request';
import { spareLetters } from './spare-letters';
import { makeStrands, type Strand } from './strands';
import { buildTrie, type TrieRoot } from './trie';
import { wordsToAvoid } from './words-to-avoid';

/** What a request comes to at one level, whatever the size and the seed. */
export interface Plan {
  /** As typed, without repeats. */
  readonly words: readonly string[];
  readonly clues: GeneratorRequest['clues'];
  /** The word that each pattern was typed as. */
  readonly typed: ReadonlyMap<Pattern, string>;
  readonly rules: Rules;
  readonly strands: readonly Strand[];
  readonly message: Pattern;
  /** For each letter of the message, the index of the word that it is in. */
  readonly messageWords: readonly number[];
  readonly isRightToLeft: boolean;
  readonly filler: Filler;
  readonly clusters: Grid['clusters'];
  readonly listed: TrieRoot;
  readonly blocked: TrieRoot;
  readonly notes: readonly string[];
}

export function makePlan(request: GeneratorRequest, { directions, wrap, laps }: Rules): Plan | Refusal {
  const rules = { directions, wrap, ...(laps === false && { laps }) };
  const { words, clues, notes } = dropRepeats(request);
  // The spaces keep neighbours from joining into one letter.
  const message = (request.message ?? '')
    .split(/\s+/)
    .map((word) => characters(word).filter(isLetter).join(' '));

  // Spelling against a grid of every letter in play gives the patterns that the finished grid will.
  const letters = words.flatMap(wordLetters);
  const spare = spareLetters(letters);
  const inPlay = [...new Set([...letters, ...spare, ...message.flatMap(wordLetters)])];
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
  const strands = makeStrands(patterns, rules.directions);
  return {
    words,
    clues,
    typed,
    rules,
    strands,
    message: message.map(spell).join(''),
    messageWords: message.flatMap((word, index) => Array<number>(spell(word).length).fill(index)),
    isRightToLeft: readsRightToLeft(alphabet),
    filler: makeFiller(patterns, spare.map(spell)),
    clusters: alphabet.clusters,
    listed: buildTrie(patterns),
    blocked: wordsToAvoid(alphabet, request.blocked),
    notes: [...notes, ...noteInnerWords(strands, typed)],
  };
}

/** The first spelling of a repeated word stays, and gets the clues of them all. */
function dropRepeats({ words, clues }: GeneratorRequest): Pick<Plan, 'words' | 'clues' | 'notes'> {
  const entries = new Map<string, { word: string; clues: Set<string>; count: number }>();
  for (const [index, word] of words.entries()) {
    const key = wordKey(word);
    const entry = entries.get(key) ?? { word, clues: new Set(), count: 0 };
    entries.set(key, entry);
    entry.count++;
    if (clues?.[index]) entry.clues.add(clues[index]);
  }
  const kept = [...entries.values()];
  return {
    words: kept.map(({ word }) => word),
    clues: clues && kept.map((entry) => [...entry.clues].join('; ') || undefined),
    notes: noteRepeats(kept.filter(({ count }) => count > 1).map(({ word }) => word)),
  };
}

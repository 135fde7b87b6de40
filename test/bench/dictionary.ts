import { packEnglish } from '../../scripts/pack-dictionary';
import { DEFAULT_MIN_LETTERS, findWords } from '../../src/core/dictionary/find-words';
import { entryCount, wordAt } from '../../src/core/packed-words';
import { unpackDictionary } from '../../src/format/dictionary';
import { bytesKept } from './measure';
import { PEERS } from './peers';
import { raceWithPeers } from './race';
import { atMost, megabytes } from './rows';
import { EIGHT_DIRECTIONS, englishGrid } from './workloads';

export function dictionaryRows() {
  const bytes = packEnglish();
  const english = unpackDictionary(bytes);
  const entries = Array.from({ length: entryCount(english) }, (_, index) => wordAt(english, index));
  const words = entries.filter(({ length }) => length >= DEFAULT_MIN_LETTERS);

  const race = (side, goal) => {
    const grid = englishGrid(side);
    const entrant = {
      workload: `dictionary on ${side}×${side}`,
      goal,
      run: () => findWords(grid, EIGHT_DIRECTIONS, unpackDictionary(bytes)),
      matchesOf: (found) => [found.map((matches) => [matches.word, matches])],
    };
    return raceWithPeers([{ grid, words, rules: EIGHT_DIRECTIONS }], [entrant]);
  };

  const ours = bytesKept(() => unpackDictionary(bytes));
  const theirs = Math.min(...Object.values(PEERS).map((peer) => bytesKept(() => peer(words))));
  const memory = {
    workload: 'memory kept by the dictionary',
    ours: megabytes(ours),
    against: megabytes(theirs),
  };
  return [...race(15, 12), ...race(1000, 10), { ...memory, ...atMost(0.5, ours / theirs) }];
}

import { solve } from '../../src/core/puzzle';
import { analyse } from '../../src/language/analyse';
import { raceWithPeers } from './race';
import { contestPuzzles, contestText, largePuzzle, worstCasePuzzle } from './workloads';

const byWord = (words, matches) => words.map((word, index) => [word, matches[index]]);

function solving(workload, goal, puzzles) {
  return {
    workload,
    goal,
    run: () => puzzles.map((puzzle) => solve(puzzle)),
    matchesOf: (solved) => puzzles.map(({ words }, index) => byWord(words, solved[index])),
  };
}

export function contestRows() {
  const puzzles = contestPuzzles(1000);
  const text = contestText(puzzles);
  return raceWithPeers(puzzles, [
    solving('1,000 contest puzzles', 25, puzzles),
    {
      workload: 'the same, from text to problems',
      goal: 8,
      run: () => analyse(text),
      matchesOf: (analysis) => analysis.puzzles.map(({ words, matches }) => byWord(words, matches)),
    },
  ]);
}

export function largeRows() {
  const race = (workload, goal, puzzle) => raceWithPeers([puzzle], [solving(workload, goal, [puzzle])]);
  return [
    ...race('1000×1000, 1,000 words', 8, largePuzzle()),
    ...race('1000×1000 of one letter', 8, worstCasePuzzle()),
  ];
}

import assert from 'node:assert/strict';
import { comparePlacements } from '../../src/core/placement';
import { interleave } from './measure';
import { peerSearch } from './peer-search';
import { PEERS } from './peers';
import { atLeast, milliseconds, type Row } from './rows';

interface Entrant {
  workload: string;
  goal: number;
  run: () => unknown;
  /** From the result of `run`, for each puzzle, pairs of a word and its matches. */
  matchesOf: (result) => [string, { count; placements }][][];
}

function assertAgreement(workload, ours, theirs) {
  for (const [index, matches] of ours.entries()) {
    const found = matches
      .filter(([, { count }]) => count > 0)
      .map(([word, { placements }]) => [word, placements]);
    for (const placements of theirs[index].values()) placements.sort(comparePlacements);
    assert.deepEqual(new Map(found), theirs[index], `The peer finds other matches in "${workload}".`);
  }
}

/** Times each entrant against the faster peer on the same puzzles, and checks that all find the same. */
export function raceWithPeers(puzzles, entrants: Entrant[]): Row[] {
  const peerRuns = Object.values(PEERS).map(
    (peer) => () => puzzles.map((puzzle) => peerSearch(peer, puzzle)),
  );
  const measured = interleave([...entrants.map(({ run }) => run), ...peerRuns]);
  const peers = measured.slice(entrants.length);
  return entrants.map(({ workload, goal, matchesOf }, index) => {
    for (const peer of peers) assertAgreement(workload, matchesOf(measured[index].result), peer.result);
    return againstFasterPeer(workload, goal, measured[index], peers);
  });
}

/** `peers` are measurements in the order of `PEERS`. */
export function againstFasterPeer(workload, goal, ours, peers): Row {
  const best = Math.min(...peers.map(({ time }) => time));
  const name = Object.keys(PEERS)[peers.findIndex(({ time }) => time === best)];
  const against = `${milliseconds(best)}, ${name}`;
  return { workload, ours: milliseconds(ours.time), against, ...atLeast(goal, best / ours.time) };
}

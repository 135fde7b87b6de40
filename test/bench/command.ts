import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { build } from '../../scripts/build';
import { DIST } from '../../scripts/paths';
import { Random } from '../../src/core/random';
import { interleave, IS_FULL } from './measure';
import { PEERS } from './peers';
import { againstFasterPeer } from './race';
import { atMost, milliseconds } from './rows';
import { largePuzzle, plainText } from './workloads';

/** Processes vary more than calls do. */
const ROUNDS = IS_FULL ? 21 : 3;

/** With no environment: some of Node's variables add more to its start than the search takes. */
const node =
  (...args) =>
  () =>
    execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe', env: {} });

function manyGridsRow(scratch) {
  const random = new Random(4);
  const row = () => `${Array.from({ length: 3 }, () => random.pick('ETAOINSRHL')).join(' ')}\n`;
  const runs = [1000, 1].map((count) => {
    const path = join(scratch, `${count}.wsp`);
    writeFileSync(path, Array.from({ length: count }, () => row() + row() + row()).join('---\n'));
    return node(join(DIST, 'cli.js'), 'find', path);
  });
  const [many, one] = interleave(runs, ROUNDS);
  return {
    workload: '`wsp find` on 1,000 grids of 3×3',
    ours: milliseconds(many.time),
    against: `${milliseconds(one.time)}, one grid`,
    ...atMost(3, many.time / one.time),
  };
}

const LARGE_RULES = { rows: [1, 1000], columns: [1, 1000], words: [1, 1000], directions: 'all' };
const LARGE_CONTESTS = {
  'up to 1000×1000, 1,000 words': LARGE_RULES,
  'the same, with no wrap and absent words': {
    ...LARGE_RULES,
    wrap: 'off',
    absentWords: true,
    severalPlacements: true,
  },
  'the same, always 1000×1000': {
    ...LARGE_RULES,
    puzzles: [1, 5],
    rows: [1000, 1000],
    columns: [1000, 1000],
  },
};

/** Making test data for large rules, against checking it. The check fails the run if the data is not valid. */
export async function testDataRows() {
  await build();
  const scratch = mkdtempSync(join(tmpdir(), 'wsp-bench-'));
  const [rules, data] = [join(scratch, 'wsp.json'), join(scratch, '1.in')];
  const wsp = (...args) => node(join(DIST, 'cli.js'), ...args, '--rules', rules);
  try {
    return Object.entries(LARGE_CONTESTS).map(([workload, contest]) => {
      writeFileSync(rules, JSON.stringify(contest));
      const generate = wsp('generate', '--contest', '--seed', '1');
      writeFileSync(data, generate());
      const [ours, check] = interleave([generate, wsp('check', '--strict', data)]);
      return {
        workload,
        ours: milliseconds(ours.time),
        against: `${milliseconds(check.time)}, checking it`,
        ...atMost(5, ours.time / check.time),
      };
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export async function commandRows() {
  await build();
  const scratch = mkdtempSync(join(tmpdir(), 'wsp-bench-'));
  try {
    const [puzzle, script] = [join(scratch, 'large.wsp'), join(scratch, 'peer.js')];
    writeFileSync(puzzle, plainText(largePuzzle()));
    buildSync({
      entryPoints: [join(__dirname, 'peer-command.ts')],
      outfile: script,
      bundle: true,
      platform: 'node',
    });
    const [ours, ...peers] = interleave(
      [
        node(join(DIST, 'cli.js'), 'solve', puzzle),
        ...Object.keys(PEERS).map((peer) => node(script, peer, puzzle)),
      ],
      ROUNDS,
    );
    for (const { result } of peers)
      assert.equal(result, ours.result, "The peer's script prints another report.");
    return [
      againstFasterPeer('`wsp solve` on 1000×1000, whole process', 2.5, ours, peers),
      manyGridsRow(scratch),
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

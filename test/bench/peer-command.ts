/** The script that someone would write instead of `wsp solve`, for a grid, a blank line and words. It checks nothing. */
import { readFileSync } from 'node:fs';
import { DIRECTIONS } from '../../src/core/direction';
import { gridFromRows } from '../../src/core/grid';
import { comparePlacements } from '../../src/core/placement';
import { reportFormOf } from '../../src/format/reports/report';
import { peerSearch } from './peer-search';
import { PEERS } from './peers';

const [peer, path] = process.argv.slice(2);
const [rows, words] = readFileSync(path, 'utf8')
  .trim()
  .split('\n\n')
  .map((block) => block.split('\n'));
const grid = gridFromRows(rows);
const found = peerSearch(PEERS[peer], { grid, words, rules: { directions: DIRECTIONS, wrap: false } });
const answers = words.map((word) =>
  reportFormOf('positions').answer(grid, word, found.get(word)?.sort(comparePlacements)[0]),
);
console.log([rows.join('\n').toLowerCase(), ...answers].join('\n'));

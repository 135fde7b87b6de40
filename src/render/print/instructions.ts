import { isDiagonal, STEPS } from '../../core/direction';
import type { Rules } from '../../core/rules';
import { counted, listed } from '../../core/wording';
import type { PrintedListStyle, Printable } from '../printable';

function describeWays({ directions, wrap }: Rules): string {
  const diagonals = directions.filter(isDiagonal);
  const named = directions.map((direction) => STEPS[direction].name);
  const ways = diagonals.length === 4 ? [...named.slice(0, -4), 'along every diagonal'] : named;
  const runs = `Words run ${directions.length === 8 ? 'in all eight directions' : listed(ways)}.`;
  return wrap ? `${runs} They may go off one edge and carry on from the opposite one.` : runs;
}

/** Tells a solver what to look for, and which ways. */
export function instructionsFor({ rules, words, clues, message }: Printable, list: PrintedListStyle): string {
  return [
    list === 'clues' && clues && 'Find the answer to each clue.',
    list === 'none' && words.length > 0 && `Find ${counted(words.length, 'word')}.`,
    describeWays(rules),
    message &&
      `Then read the unused letters, row by row, for a hidden message of ${counted(message.flat().length, 'letter')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

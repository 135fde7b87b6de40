/** Prints how the reader does on generated worksheets: `npx tsx test/bench/worksheets.ts [style] [count]`. */
import { parse } from '../../src/format/parse';
import { outcomeOf, STYLES, worksheet } from '../unit/support/worksheets';

const [style = 'unseen', count = '10000'] = process.argv.slice(2);
const tally = { right: 0, rightWithWarning: 0, reported: 0, remarkAsWord: 0, silent: 0 };
for (let seed = 1; seed <= Number(count); seed++) tally[outcomeOf(worksheet(seed, STYLES[style]), parse)]++;
console.table(tally);

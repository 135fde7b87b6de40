/** A list written as a sentence: `Find mango, kiwi and lemon.` Only the grid can tell its words from phrases. */
import { wordLength } from '../../core/letters';
import type { GridTest } from '../grid/grid-test';
import { partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';
import { entriesOf } from './entries';

const OPENING =
  /^(?:(?:can\syou\s)?(?:find|circle|(?:look|search)\sfor)(?:\s(?:the|these)\s(?:\w+\s)?words)?|busca|encuentra|trouvez?|finde|suche|trova|encontre|zoek)\s/i;
const AND = /\s(?:and|y|et|und|e|en)\s/i;

/** The line's words, if reading it as a sentence finds some that its plain entries would hide. */
export function entriesOfSentence(line: Line, isInGrid: GridTest): Line[] | undefined {
  const entries = clausesOf(line);
  const lastWithAnd = entries.findLastIndex(({ text }) => AND.test(text));
  const read = entries.flatMap((entry, index) => {
    const rest = index === 0 ? withoutOpening(entry) : entry;
    const parts = index === lastWithAnd ? splitAtAnd(rest) : [rest];
    // Any grid has the letters of `Q and A`.
    const isWord = (part: Line): boolean => wordLength(part.text) > 1 && isInGrid([part]);
    const isBetter = parts[0] !== entry && !isInGrid([entry]) && parts.every(isWord);
    return isBetter ? parts : [entry];
  });
  return read.some((entry, index) => entry !== entries[index]) ? read : undefined;
}

/** Whether a part of the sentence ends in a word that the grid has. */
export function namesWordInGrid(line: Line, isInGrid: GridTest): boolean {
  return clausesOf(line)
    .flatMap(splitAtAnd)
    .map(({ text }) => ({ text: text.split(/\s/).at(-1) ?? '' }))
    .some((word) => wordLength(word.text) > 2 && isInGrid([word]));
}

function clausesOf(line: Line): Line[] {
  const entries = line.text.includes(',') ? entriesOf(line) : [];
  return entries.length > 1 ? entries : [];
}

function withoutOpening(entry: Line): Line {
  const opening = OPENING.exec(entry.text);
  return opening ? partOf(entry, opening[0].length) : entry;
}

function splitAtAnd(entry: Line): Line[] {
  const and = AND.exec(entry.text);
  return and ? [partOf(entry, 0, and.index), partOf(entry, and.index + and[0].length)] : [entry];
}

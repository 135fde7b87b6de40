/** A puzzle may name its words in a sentence that passed for an instruction. */
import { wordKey } from '../../core/letters';
import type { GridTest } from '../grid/grid-test';
import type { Line } from '../text/lines';
import { byPosition } from '../text/span';
import { labelOf, type ListOutline } from './outline-list';
import { afterLabel } from './prose';
import { entriesOfSentence, namesWordInGrid } from './sentence';

/** Gives a list with no words those of its sentences. One that names some of the grid's words, and is no list, is an ambiguity. */
export function orSentences(text: string, list: ListOutline, isInGrid: GridTest): ListOutline {
  if (list.entries.length > 0) return list;
  const entries: Line[] = [];
  const asides = list.asides.flatMap((line) => {
    const words = wordsOf(line, isInGrid);
    if (words.length === 0) return [line];
    for (const word of words) entries.push(word);
    const rest = afterLabel(line);
    return rest === line ? [] : [labelOf(text, line, rest)];
  });
  const ambiguities = asides.filter((line) => namesWordInGrid(line, isInGrid));
  return { ...list, entries: entries.sort(byPosition), asides, ambiguities };
}

/** Beside another list a sentence gives no words, so it is an ambiguity if it names one that the list lacks. */
export function withAmbiguousSentences(list: ListOutline, isInGrid: GridTest): ListOutline {
  let listed: ReadonlySet<string> | undefined;
  const isUnlisted = ({ text }: Line): boolean =>
    !(listed ??= new Set(list.entries.map((entry) => wordKey(entry.text)))).has(wordKey(text));
  const more = list.asides.filter((line) => wordsOf(line, isInGrid).some(isUnlisted));
  return more.length > 0 ? { ...list, ambiguities: [...new Set([...list.ambiguities, ...more])] } : list;
}

function wordsOf(line: Line, isInGrid: GridTest): Line[] {
  const entries = entriesOfSentence(afterLabel(line), isInGrid);
  return entries && isInGrid(entries) ? entries : [];
}

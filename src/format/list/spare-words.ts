/** A puzzle with no list may name its words in a sentence, or only in its answer key. */
import { wordKey } from '../../core/letters';
import { holdsMost, type GridTest } from '../grid/grid-test';
import type { Line } from '../text/lines';
import { byPosition } from '../text/span';
import { hasCoordinates, keyedWords } from './annotated';
import type { ListOutline } from './outline-list';
import { entriesOfSentence, namesWordInGrid } from './phrases';
import { afterLabel, isHeaderOrFooter, isKeyHeading, labelOf } from './prose';

/** Beside a list, a sentence gives no words, so one that names a word that the list lacks is an ambiguity. */
export function withSpareWords(list: ListOutline, isInGrid: GridTest): ListOutline {
  if (list.asides.length === 0) return list;
  const keyed = new Set(list.keyed);
  const sentences = list.asides.filter((line) => !keyed.has(line));
  const listed = new Set(list.entries.map(({ text }) => wordKey(text)));
  const isUnlisted = ({ text }: Line): boolean => !listed.has(wordKey(text));
  const wordsOf = (line: Line): Line[] => {
    if (keyed.has(line)) return keyedWords(line);
    const entries = entriesOfSentence(afterLabel(line), isInGrid);
    return entries && holdsMost(isInGrid, entries) ? entries : [];
  };
  const naming = sentences.filter((line) => wordsOf(line).some(isUnlisted));
  const key = wordsOfKey(list, isInGrid);
  // Bare words under `Answers:` that the list lacks are more of it.
  const isMoreOfList = (line: Line): boolean =>
    !hasCoordinates(line) && keyedWords(line).every((word) => isInGrid(word.text) && isUnlisted(word));
  const used = new Set(listed.size > 0 ? key.filter(isMoreOfList) : naming.length > 0 ? naming : key);
  const unsure =
    listed.size > 0 ? naming : sentences.filter((line) => !used.has(line) && namesWordInGrid(line, isInGrid));
  return {
    ...list,
    entries: used.size > 0 ? list.entries.concat([...used].flatMap(wordsOf)).sort(byPosition) : list.entries,
    asides: list.asides.flatMap((line) =>
      !used.has(line) ? line : hasCoordinates(line) ? [] : labelOf(line),
    ),
    ambiguities: listed.size > 0 ? [...new Set([...list.ambiguities, ...unsure])] : unsure,
  };
}

/** The lines of a key that name words. Its heading, a key grid and a footer name none. */
function wordsOfKey({ keyed }: ListOutline, isInGrid: GridTest): Line[] {
  const isHeading = (line: Line): boolean => isKeyHeading(line) && !/:.*\p{L}/u.test(line.text);
  const lines = keyed.filter(
    (line) => !/^\S(?:\s+\S)+$/.test(line.text) && !isHeading(line) && !isHeaderOrFooter(line),
  );
  return holdsMost(isInGrid, lines.slice(0, 20).flatMap(keyedWords)) ? lines : [];
}

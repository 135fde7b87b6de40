import type { Dictionary } from '../core/dictionary/dictionary';
import { UserError } from '../core/user-error';
import { counted } from '../core/wording';
import { unpackDictionary } from '../format/dictionary/packed';
import { readDictionary } from '../format/dictionary/read-dictionary';
import { decodeText } from '../format/text/decode';
import { positionFinder } from '../format/text/positions';

export interface DictionarySource {
  /** Changes whenever the bytes do. */
  readonly id: string;
  /** For messages. The built-in dictionary has none. */
  readonly name?: string;
  readonly bytes: Uint8Array;
}

export interface LoadedDictionary {
  readonly dictionary: Dictionary;
  /** Names the first bad line, and says how many more there are. */
  readonly warning?: string;
}

let last: (LoadedDictionary & { readonly id: string }) | undefined;

/** Keeps the last one read. Throws if the file holds no word at all. */
export function loadDictionary(source: DictionarySource): LoadedDictionary {
  if (last?.id !== source.id) last = { id: source.id, ...read(source) };
  return last;
}

export function dictionaryFrom(source: DictionarySource): Dictionary {
  return loadDictionary(source).dictionary;
}

function read({ name, bytes }: DictionarySource): LoadedDictionary {
  if (name === undefined) return { dictionary: unpackDictionary(bytes) };
  const text = decodeText(bytes);
  const { dictionary, problems, moreProblems } = readDictionary(text);
  const first = problems.at(0);
  if (!first) return { dictionary };
  const others = problems.length - 1 + moreProblems;
  const line = positionFinder(text)(first.span.start).line + 1;
  const warning = `${name}, line ${line}: ${first.message}${others > 0 ? ` (${counted(others, 'more bad line')})` : ''}`;
  if (dictionary.text === '') throw new UserError(warning);
  return { dictionary, warning };
}

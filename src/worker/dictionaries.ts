import type { Dictionary } from '../core/dictionary/dictionary';
import { UserError } from '../core/user-error';
import { counted } from '../core/wording';
import { unpackDictionary } from '../format/dictionary/packed';
import { readDictionary } from '../format/dictionary/read-dictionary';
import { positionFinder } from '../format/text/positions';

/** The built-in dictionary, or a file's text with its name for messages. */
export type DictionarySource =
  { readonly packed: Uint8Array } | { readonly name: string; readonly text: string };

export interface LoadedDictionary {
  readonly dictionary: Dictionary;
  /** Names the first bad line, and says how many more there are. */
  readonly warning?: string;
}

let last: (LoadedDictionary & { readonly id: string }) | undefined;

/** Keeps the last one read. Throws if the file holds no word at all. */
export function loadDictionary(source: DictionarySource): LoadedDictionary {
  const id = 'packed' in source ? '' : `${source.name}\n${source.text}`;
  if (last?.id !== id) last = { id, ...read(source) };
  return last;
}

export function dictionaryFrom(source: DictionarySource): Dictionary {
  return loadDictionary(source).dictionary;
}

function read(source: DictionarySource): LoadedDictionary {
  if ('packed' in source) return { dictionary: unpackDictionary(source.packed) };
  const { name, text } = source;
  const { dictionary, problems, moreProblems } = readDictionary(text);
  const first = problems.at(0);
  if (!first) return { dictionary };
  const others = problems.length - 1 + moreProblems;
  const line = positionFinder(text)(first.span.start).line + 1;
  const warning = `${name}, line ${line}: ${first.message}${others > 0 ? ` (${counted(others, 'more bad line')})` : ''}`;
  if (dictionary.text === '') throw new UserError(warning);
  return { dictionary, warning };
}

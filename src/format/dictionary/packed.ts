/**
 * The built-in dictionary's file: the number of words and of letters, 4 bytes each, then each word
 * as a mark byte and the letters that it does not share with the start of the word before.
 */
import type { Dictionary } from '../../core/dictionary/dictionary';

/** Its name in `dist/`. */
export const BUILT_IN_DICTIONARY_FILE = 'english.dictionary';

const HEADER_BYTES = 8;
const MARK = 0x80;
const COMMON = 0x40;
const SHARED_LETTERS = 0x3f;

/** Takes words of A to Z, in capitals, without repeats. */
export function packDictionary(words: readonly string[], common: ReadonlySet<string>): Uint8Array {
  const letters = words.reduce((sum, { length }) => sum + length, 0);
  const bytes = new Uint8Array(HEADER_BYTES + words.length + letters);
  const header = new DataView(bytes.buffer);
  header.setUint32(0, words.length);
  header.setUint32(4, letters);

  let size = HEADER_BYTES;
  let previous = '';
  for (const word of words.toSorted()) {
    let shared = 0;
    while (shared < SHARED_LETTERS && shared < word.length && word[shared] === previous[shared]) shared++;
    bytes[size++] = MARK | (common.has(word) ? COMMON : 0) | shared;
    for (let index = shared; index < word.length; index++) bytes[size++] = word.charCodeAt(index);
    previous = word;
  }
  return bytes.slice(0, size);
}

function damaged(): Error {
  return new Error(`The built-in dictionary, ${BUILT_IN_DICTIONARY_FILE}, is damaged. Please reinstall.`);
}

/** Throws if the bytes are not such a file. */
export function unpackDictionary(bytes: Uint8Array): Dictionary {
  if (bytes.length < HEADER_BYTES) throw damaged();
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const wordCount = header.getUint32(0);
  const letterCount = header.getUint32(4);
  if (wordCount > bytes.length || letterCount > bytes.length * SHARED_LETTERS) throw damaged();

  const letters = new Uint8Array(letterCount);
  const starts = new Uint32Array(wordCount + 1);
  const common = new Uint8Array(wordCount);
  let words = 0;
  let size = 0;
  for (let index = HEADER_BYTES, previous = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte < MARK) {
      letters[size++] = byte;
      continue;
    }
    const start = size;
    for (const end = start + (byte & SHARED_LETTERS); size < end;) letters[size++] = letters[previous++];
    common[words] = byte & COMMON ? 1 : 0;
    starts[words++] = previous = start;
  }
  if (words !== wordCount || size !== letterCount) throw damaged();
  starts[words] = size;
  return { text: new TextDecoder('utf-8').decode(letters), starts, capitalsOnly: true, common };
}

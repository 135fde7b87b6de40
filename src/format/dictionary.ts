/** Reads dictionaries: a user's text file, and the packed form of the built-in one. */
import { makeDictionary, type Dictionary, type DictionaryEntry } from '../core/dictionary/dictionary';
import { shortened } from '../core/wording';
import { LIMITS } from './problems/limits';
import { error, ProblemList, warning, type Problem, type ProblemReport } from './problems/problem';
import { LETTER_OR_JOINER, notALetter, strayRuns } from './problems/strays';
import { binaryFile, tooManyLines, wordTooLarge } from './problems/too-large';
import { partOf, splitLines, type Line } from './text/lines';

/** Crossword lists put a semicolon before the score, and spreadsheets a tab. */
const SEPARATOR = /[,;\t]/;
const NUMBER = /^[-+]?\d{1,15}(\.\d+)?(e[-+]?\d{1,2})?$/i;
const COLUMN_HEADINGS = /^"?words?"?\s*[,;\t]\s*"?\p{L}[\p{L} ]*"?$/iu;
const WHOLE_FILE = { start: 0, end: 0 };

/** The built-in dictionary's name in `dist/`. */
export const BUILT_IN_DICTIONARY_FILE = 'english.dictionary';

const HEADER_BYTES = 8;
const MARK = 0x80;
const COMMON = 0x40;
const SHARED_LETTERS = 0x3f;

/** `dictionary` holds the valid lines, so it can be used in spite of the problems. */
interface DictionaryFile extends ProblemReport {
  readonly dictionary: Dictionary;
}

/** Reads one entry a line, `word` or `word,score`. Never throws. */
export function readDictionary(text: string): DictionaryFile {
  const binary = binaryFile(text, 'a dictionary');
  const lines = binary ? undefined : splitLines(text, LIMITS.lines);
  if (!lines)
    return { dictionary: makeDictionary([]), problems: [binary ?? tooManyLines()], moreProblems: 0 };

  const problems = new ProblemList();
  const entries: DictionaryEntry[] = [];
  // Excel may name its separator on the first line.
  const rows = lines.content.filter((line, index) => index > 0 || !/^"?sep=.?"?$/i.test(line.text));
  const top = rows.findIndex((line) => withoutEmptyCells(line).text !== '');
  const hasHeadings = top >= 0 && COLUMN_HEADINGS.test(withoutEmptyCells(rows[top]).text);
  for (const line of rows.slice(hasHeadings ? top + 1 : 0).concat(lines.directives)) {
    const entry = withoutEmptyCells(line);
    if (entry.text === '') continue;
    const read = readEntry(entry);
    if ('word' in read) entries.push(read);
    else problems.add(read);
  }
  if (entries.length === 0) {
    problems.add(error('dictionary', WHOLE_FILE, 'Expected one word a line; this dictionary has no words.'));
  }
  return { dictionary: makeDictionary(entries), ...problems.report() };
}

/** Part of a line, without the spaces and quotation marks round it. */
function field(line: Line, from: number, to?: number): Line {
  const padded = line.text.slice(from, to);
  const trimmed = padded.trim();
  const text =
    trimmed.length > 1 && trimmed.startsWith('"') && trimmed.endsWith('"') ? trimmed.slice(1, -1) : trimmed;
  const start = line.start + from + padded.indexOf(text);
  return { start, end: start + text.length, text };
}

/** A spreadsheet pads each row with separators, out to its widest. */
function withoutEmptyCells(line: Line): Line {
  let { length } = line.text;
  while (length > 0 && /[\s,;]/.test(line.text[length - 1])) length--;
  return length === line.text.length ? line : partOf(line, 0, length);
}

function readEntry(line: Line): DictionaryEntry | Problem {
  const separator = line.text.search(SEPARATOR);
  const word = field(line, 0, separator < 0 ? undefined : separator);
  const score = separator < 0 ? undefined : field(line, separator + 1);
  if (score?.text && !NUMBER.test(score.text)) {
    return error('dictionary', score, `Expected a number as the score; found "${shortened(score.text)}".`);
  }
  return errorInWord(word, line) ?? { word: word.text, score: score?.text ? Number(score.text) : undefined };
}

function errorInWord(word: Line, line: Line): Problem | undefined {
  const tooLarge = wordTooLarge(word);
  if (tooLarge || /^\p{L}+$/u.test(word.text)) return tooLarge;
  // Real word lists hold the likes of `1st` and `AT&T`. No grid does, so skipping them changes no result.
  const stray = strayRuns(word, LETTER_OR_JOINER).at(0);
  if (stray) {
    const { message } = notALetter(stray, word, LETTER_OR_JOINER);
    return warning('dictionary', stray, `${message} This line is skipped.`);
  }
  if (/\p{L}/u.test(word.text)) return undefined;
  return warning(
    'dictionary',
    line,
    `Expected a word; found "${shortened(line.text)}". This line is skipped.`,
  );
}

/**
 * Packs distinct words of A to Z, in capitals, by front coding. The header has the numbers of words and of
 * letters, in 4 bytes each. Then each word is a mark byte, which says whether it is common and how many letters it
 * shares with the word before, and its other letters. After CAT, CATS is stored as 3 and `S`.
 */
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

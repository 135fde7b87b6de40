import { makeDictionary, type Dictionary, type DictionaryEntry } from '../../core/dictionary/dictionary';
import { shortened } from '../../core/wording';
import { binaryFile } from '../problems/binary';
import { LIMITS } from '../problems/limits';
import { error, warning, type Problem } from '../problems/problem';
import { ProblemList, type ProblemReport } from '../problems/problem-list';
import { LETTER_OR_JOINER, notALetter, strayRuns } from '../problems/strays';
import { tooManyLines, wordTooLarge } from '../problems/too-large';
import { partOf } from '../text/line-shapes';
import { splitLines, type Line } from '../text/lines';

/** The dictionary holds the valid lines, so it can be used in spite of the problems. */
export interface DictionaryFile extends ProblemReport {
  readonly dictionary: Dictionary;
}

/** Crossword lists put a semicolon before the score, and spreadsheets a tab. */
const SEPARATOR = /[,;\t]/;
const NUMBER = /^[-+]?\d{1,15}(\.\d+)?(e[-+]?\d{1,2})?$/i;
const COLUMN_HEADINGS = /^"?words?"?\s*[,;\t]\s*"?\p{L}[\p{L} ]*"?$/iu;
const WHOLE_FILE = { start: 0, end: 0 };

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

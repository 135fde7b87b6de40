import { characters, isLetter, wordLength, wordLetters } from '../letters';
import { counted, describeSize, formatNumber, shortened } from '../wording';
import { nameWords } from './explain';
import { GENERATOR_LIMITS, levelsOf, sizeAskedFor, type GeneratorRequest, type Refusal } from './request';

/** Refuses what no amount of searching could make. */
export function checkRequest(request: GeneratorRequest): Refusal | undefined {
  const reason = checkAmounts(request) ?? checkMessage(request.message ?? '');
  if (reason !== undefined) return { reason, misfits: [] };
  const misfits = request.words.filter(
    (word) => wordLength(word) === 0 || !wordLetters(word).every(isLetter),
  );
  if (misfits.length === 0) return undefined;
  const rule = 'A word has letters, and besides them only spaces and punctuation.';
  return { reason: `A grid can't hold ${nameWords(misfits)}. ${rule}`, misfits };
}

function checkAmounts(request: GeneratorRequest): string | undefined {
  const levels = levelsOf(request).length;
  const { words, count = levels } = request;
  const size = sizeAskedFor(request);
  if (words.length === 0) return 'The list has no words.';
  const letters = words.reduce((sum, word) => sum + wordLength(word), 0);
  if (letters > GENERATOR_LIMITS.letters) {
    return `The list has ${counted(letters, 'letter')}; the limit for making a puzzle is ${formatNumber(GENERATOR_LIMITS.letters)}.`;
  }
  if (!isPositiveWhole(count) || count > GENERATOR_LIMITS.count) {
    return `Expected from 1 to ${counted(GENERATOR_LIMITS.count, 'puzzle')}; found ${count}.`;
  }
  if (count < levels) return `Expected a puzzle for each of the ${levels} levels; the count is ${count}.`;
  if (!size) return undefined;
  if (!isPositiveWhole(size.rows) || !isPositiveWhole(size.columns)) {
    return `Expected at least one row and one column; found ${describeSize(size)}.`;
  }
  const cells = size.rows * size.columns * count;
  if (cells <= GENERATOR_LIMITS.cells) return undefined;
  return `${counted(count, 'puzzle')} of ${describeSize(size)} would have ${counted(cells, 'cell')}; the limit is ${formatNumber(GENERATOR_LIMITS.cells)}.`;
}

/** A message reads well enough without its punctuation, but not without its numbers. */
function checkMessage(message: string): string | undefined {
  const number = /\p{N}+/u.exec(message)?.[0];
  if (number !== undefined)
    return `A grid holds only letters, so spell out the ${shortened(number)} in the message.`;
  if (message.trim() === '' || characters(message).some(isLetter)) return undefined;
  return `The message "${shortened(message)}" has no letters to hide.`;
}

function isPositiveWhole(value: number): boolean {
  return Number.isInteger(value) && value > 0;
}

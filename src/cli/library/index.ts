/** The npm package's entry. `api.d.ts` is its contract, and holds the documentation. */
import type { Dictionary } from '../../core/dictionary/dictionary';
import { freshSeed, isRefusal } from '../../core/generator/request';
import { isShapeName, SHAPE_NAMES } from '../../core/generator/shapes';
import { listed } from '../../core/wording';
import { readDictionary } from '../../format/dictionary';
import { DIRECTIVES, type DirectiveName, type RuleChoices, type Settings } from '../../format/directives';
import { generateFile } from '../../format/edits/generate-file';
import { readSizeChoice, SIZE_EXAMPLE } from '../../format/grid/size-line';
import { COLUMN_ORDERS } from '../../format/list/clues';
import { readWordList, type WordList } from '../../format/list/word-list';
import type { Analysis } from '../../language/analysis';
import {
  analyseForScript,
  builtInDictionary,
  foundJson,
  lengthBounds,
  rulesToGenerate,
  solvedJson,
} from '../operations';
import { mergeProblems, problemsJson, wordListReport, type CheckedFile } from '../problems';
import type * as Api from './api';

let english: Dictionary | undefined;

export const solve: typeof Api.solve = (text, options = {}) => {
  const file = read(text, options);
  return { puzzles: solvedJson(file.analysis).puzzles, ...problemsOf(file) };
};

export const check: typeof Api.check = (text, options = {}) => problemsOf(read(text, options));

export const findWords: typeof Api.findWords = (text, options = {}) => {
  const file = read(text, options);
  const bounds = lengthBounds({
    min: wholeNumber('min', options.min, 1),
    max: wholeNumber('max', options.max, 1),
  });
  if (bounds.min > bounds.max) throw new RangeError(`min is ${bounds.min}, which is more than max.`);
  if (options.dictionary === undefined) {
    return {
      puzzles: foundJson(file.analysis, (english ??= builtInDictionary()), bounds),
      ...problemsOf(file),
    };
  }
  const entries = [options.dictionary].flat().join('\n');
  const { dictionary, ...report } = readDictionary(entries);
  const dictionaryFile = { name: '<dictionary>', analysis: { text: entries, ...report } };
  return { puzzles: foundJson(file.analysis, dictionary, bounds), ...problemsOf(file, dictionaryFile) };
};

export const generate: typeof Api.generate = (given, options = {}) => {
  const { words, clues } =
    typeof given === 'string' ? readWords(given, options) : { words: given, clues: undefined };
  const { size, shape, title, note, message } = options;
  const result = generateFile({
    ...{ words, clues, title, note, message },
    rules: rulesToGenerate(words, ruleChoices(options)),
    size: checked('size', size, (value) => readSizeChoice(String(value)), SIZE_EXAMPLE),
    shape: checked(
      'shape',
      shape,
      (name) => (isShapeName(name) ? name : undefined),
      listed(SHAPE_NAMES, 'or'),
    ),
    seed: wholeNumber('seed', options.seed, 0) ?? freshSeed(),
    count: wholeNumber('count', options.count, 1),
  });
  if (isRefusal(result)) throw new Error(result.reason);
  return result.text;
};

/** Throws at an error. The result of `generate` is only a text, so a warning goes to `onWarning` or to the process. */
function readWords(text: string, { columns, onWarning = emitWarning }: Api.GenerateOptions): WordList {
  const order = checked(
    'columns',
    columns,
    (given) => COLUMN_ORDERS.find((known) => known === given),
    listed(
      COLUMN_ORDERS.map((known) => `"${known}"`),
      'or',
    ),
  );
  const list = readWordList(text, { columns: order });
  const error = list.problems.find(({ severity }) => severity === 'error');
  if (error) throw new Error(error.message);
  const analysis = wordListReport(text, list, (choice) => `columns: '${choice}'`);
  for (const problem of problemsOf({ name: '<words>', analysis }).problems) onWarning(problem);
  return list;
}

function emitWarning({ line, message, code }: Api.Problem): void {
  process.emitWarning(`Line ${line} of the word list: ${message}`, { code });
}

function read(text: unknown, options: Api.CheckOptions): { name: string; analysis: Analysis } {
  if (typeof text !== 'string') throw new TypeError("Expected a puzzle file's text as a string.");
  const { file: name = '<stdin>', strict, layout } = options;
  return {
    name,
    analysis: analyseForScript(text, { strict, ...ruleChoices(options), ...asDirective('layout', layout) }),
  };
}

function problemsOf(...files: readonly CheckedFile[]): Api.Checked {
  const { problems, moreProblems } = mergeProblems(files.map((file) => problemsJson(file)));
  return moreProblems ? { problems, moreProblems } : { problems };
}

function ruleChoices({ directions, wrap }: Api.RuleOptions): RuleChoices {
  const wrapName = typeof wrap === 'boolean' ? (wrap ? 'on' : 'off') : wrap;
  return { ...asDirective('directions', directions), ...asDirective('wrap', wrapName) };
}

function asDirective(
  name: DirectiveName,
  value: string | readonly string[] | undefined,
): Settings | undefined {
  return checked(name, value, (given) => DIRECTIVES[name].read(String(given)), DIRECTIVES[name].takes);
}

function wholeNumber(name: string, value: number | undefined, min: number): number | undefined {
  return checked(
    name,
    value,
    (given) => (Number.isSafeInteger(given) && given >= min ? given : undefined),
    `a whole number, ${min} or more`,
  );
}

/** JavaScript callers have no types to stop a wrong option. */
function checked<Given, Read>(
  name: string,
  value: Given | undefined,
  readValue: (value: Given) => Read | undefined,
  takes: string,
): Read | undefined {
  if (value === undefined) return undefined;
  const result = readValue(value);
  if (result === undefined) throw new RangeError(`${name} takes ${takes}; found ${JSON.stringify(value)}.`);
  return result;
}

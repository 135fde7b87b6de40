import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { Registry } from 'vscode-textmate';
import definition from '../../../syntaxes/wsp.tmLanguage.json';

describe('the grammar', () => {
  let grammar;
  before(async () => {
    await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
    const onigLib = Promise.resolve({
      createOnigScanner: (patterns) => new OnigScanner(patterns),
      createOnigString: (text) => new OnigString(text),
    });
    grammar = await new Registry({ onigLib, loadGrammar: async () => definition }).loadGrammar('source.wsp');
  });

  const CASES = {
    '2  ': ['2 constant.numeric.count'],
    '6 12': ['6 entity.name.type.size.rows', '12 entity.name.type.size.columns'],
    '6x8': [
      '6 entity.name.type.size.rows',
      'x punctuation.separator.size',
      '8 entity.name.type.size.columns',
    ],
    W0RD: ['W variable.other.letters', 'RD variable.other.letters'],
    'Ñ कि': ['Ñ variable.other.letters', 'कि variable.other.letters'],
    ' #6 12': ['# punctuation.definition.comment', '6 12 comment.line.number-sign'],
    '@wrap on': ['@wrap keyword.control.directive', 'on constant.language.value'],
    '@title No. #1': ['@title keyword.control.directive', 'No. #1 markup.heading.title'],
    'Words: cat': ['Words: entity.name.tag.label', 'cat variable.other.letters'],
    '@note Go on': ['@note keyword.control.directive', 'Go on string.unquoted.note'],
    '- cat: a pet': ['cat variable.other.letters', 'a pet string.unquoted.clue'],
    NO_WRAP: ['NO_WRAP constant.language.value'],
    '---': ['--- keyword.control.separator'],
  };
  for (const [line, expected] of Object.entries(CASES)) {
    it(`colours "${line}"`, () => {
      const coloured = grammar
        .tokenizeLine(line, null)
        .tokens.filter(({ scopes }) => !/^(source|meta)\./.test(scopes.at(-1)))
        .map(
          ({ startIndex, endIndex, scopes }) =>
            `${line.slice(startIndex, endIndex)} ${scopes.at(-1).replace(/\.wsp$/, '')}`,
        );
      assert.deepEqual(coloured, expected);
    });
  }
});

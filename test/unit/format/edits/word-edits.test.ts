import assert from 'node:assert/strict';
import { applyEdits } from '../../../../src/format/text/edit';
import { formatDocument } from '../../../../src/format/edits/format-document';
import { setRules } from '../../../../src/format/edits/set-rules';
import { addWords, removeWords, splitWord } from '../../../../src/format/edits/word-edits';
import { parse } from '../../../../src/format/parse';

const GRID = 'C A T\nD O G\n';

function expectEdits(build, args, cases) {
  for (const [before, after] of cases) {
    it(`turns ${JSON.stringify(before)} into ${JSON.stringify(after)}`, () => {
      assert.equal(applyEdits(before, build(before, parse(before), ...args)), after);
    });
  }
}

describe('addWords', () => {
  expectEdits(
    addWords,
    [0, ['hen', 'guinea pig']],
    [
      [`${GRID}1. cat\n`, `${GRID}1. cat\n2. hen\n3. guinea pig\n`],
      [`${GRID}"cat","dog"`, `${GRID}"cat","dog","hen","guinea pig"`],
      [`${GRID}cat dog`, `${GRID}cat, dog, hen, guinea pig`],
      [GRID, `${GRID}\nhen\nguinea pig\n`],
      [`${GRID}Words:\n`, `${GRID}Words:\nhen\nguinea pig\n`],
      ['CAT\r\nDOG', 'CAT\r\nDOG\r\n\r\nhen\r\nguinea pig'],
      ['cat-dog\n', 'cat-dog\nhen,guinea pig\n'],
      ['1\n2 3\nCAT\nDOG\n', '1\n2 3\nCAT\nDOG\n2\nHEN\nGUINEAPIG\n'],
    ],
  );
});

describe('removeWords', () => {
  expectEdits(
    (text, file) => removeWords(text, file, 0, [1]).edits,
    [],
    [
      [`${GRID}cat, dog, god`, `${GRID}cat, god`],
      [`${GRID}hot dog\ncat\n`, `${GRID}hot dog,\n`],
      ['C A T   1. cat\nD O G   2. dog\n', 'C A T   1. cat\nD O G\n'],
      ['1\n2 3\nCAT\nDOG\n2\nCAT\nDOG\n', '1\n2 3\nCAT\nDOG\n1\nCAT\n'],
    ],
  );
});

describe('splitWord', () => {
  expectEdits(
    splitWord,
    [0, 0, ['cat', 'dog']],
    [
      [`${GRID}- cat dog\n- god`, `${GRID}- cat\n- dog\n- god`],
      [`${GRID}cat dog; god`, `${GRID}cat; dog; god`],
    ],
  );
});

describe('setRules', () => {
  expectEdits(
    setRules,
    [0, { directions: ['R', 'DL'], wrap: true }],
    [
      [`@wrap off\n${GRID}`, `@wrap on\n@directions R DL\n${GRID}`],
      ['@wrap off\n1\n2 3\nCAT\nDOG\n0\n', '@wrap on\n1\n@directions R DL\n2 3\nCAT\nDOG\n0\n'],
    ],
  );
});

describe('formatDocument', () => {
  expectEdits(
    formatDocument,
    [],
    [
      [
        '@wrap   on\r\n  C  A T \r\n  D O G\r\n\r\n\r\n# pets\r\n  cat',
        '@wrap on\r\nC A T\r\nD O G\r\n\r\n# pets\r\ncat\r\n',
      ],
      ['  1 2 3\n1 C A T\n2 D O G\n', '  1 2 3\n1 C A T\n2 D O G\n'],
      ['  C  A T\n  D  O\n  P I G\n---\n C  A\n T X', '  C  A T\n  D  O\n  P I G\n---\nC A\nT X\n'],
    ],
  );
});

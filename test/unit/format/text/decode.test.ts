import assert from 'node:assert/strict';
import { decodeText } from '../../../../src/format/text/decode';
import { positionFinder } from '../../../../src/format/text/positions';

describe('decodeText', () => {
  it('reads UTF-16 in either byte order', () => {
    const little = Buffer.from('\ufeffAÑO', 'utf16le');
    assert.equal(decodeText(little), '\ufeffAÑO');
    assert.equal(decodeText(Buffer.from(little).swap16()), '\ufeffAÑO');
  });

  it('falls back to Windows-1252, not Latin-1', () => {
    assert.equal(decodeText(Uint8Array.of(0x43, 0x8c, 0x92, 0xd1)), 'CŒ’Ñ');
  });
});

describe('positionFinder', () => {
  it('knows every line end, and gives a byte order mark no width', () => {
    const text = '\ufeffab\r\nc\rd\ne';
    const positionOf = positionFinder(text);
    const positions = [...'ebcd'].map((letter) => Object.values(positionOf(text.indexOf(letter))));
    assert.deepEqual(positions, [
      [3, 0],
      [0, 1],
      [1, 0],
      [2, 0],
    ]);
  });
});

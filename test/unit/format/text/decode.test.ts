import assert from 'node:assert/strict';
import { decode, decodeText, encodingNamed } from '../../../../src/format/text/decode';
import { positionFinder } from '../../../../src/format/text/span';

describe('decodeText', () => {
  it('reads UTF-16 in either byte order', () => {
    const little = Buffer.from('\ufeffAÑO', 'utf16le');
    assert.equal(decodeText(little), '\ufeffAÑO');
    assert.equal(decodeText(Buffer.from(little).swap16()), '\ufeffAÑO');
  });

  it('names the encoding that it used, and takes another', () => {
    const bytes = Uint8Array.of(0xea, 0xee, 0xf2);
    assert.deepEqual(decode(bytes), { text: 'êîò', encoding: 'windows-1252' });
    assert.deepEqual(decode(bytes, encodingNamed('cp1251')), { text: 'кот', encoding: 'windows-1251' });
    assert.equal(decode(Uint8Array.of(0x94, 0x4c), encodingNamed('sjis')).text, '猫');
    assert.equal(encodingNamed('klingon'), undefined);
  });

  it('believes a byte order mark before the choice', () => {
    assert.equal(decode(Buffer.from('\ufeffÑ'), 'windows-1251').text, '\ufeffÑ');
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

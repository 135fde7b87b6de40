import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../src/format/text/decode';

export function fixturePath(...parts) {
  return join(__dirname, '..', '..', 'fixtures', ...parts);
}

export function fixture(...parts) {
  return decodeText(readFileSync(fixturePath(...parts)));
}

export const SAMPLE = fixture('contest', 'sample.wsp');
export const SAMPLE_ANSWER = fixture('contest', 'sample.ans');

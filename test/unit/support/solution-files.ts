import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (name) => readFileSync(join(__dirname, '..', '..', 'fixtures', 'solutions', name), 'utf8');

export const RIGHT_CPP = read('right.cpp');
export const RIGHT_PYTHON = read('right.py');
/** It never wraps going left. */
export const WRONG_PYTHON = RIGHT_PYTHON.replace(
  'if all(',
  'if column + right * (len(word) - 1) >= 0 and all(',
);

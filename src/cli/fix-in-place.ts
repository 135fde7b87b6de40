import { readFileSync, statSync } from 'node:fs';
import { counted } from '../core/wording';
import { applyEdits } from '../format/text/edit';
import type { AnalysisOptions } from '../language/analysis';
import { fixAll } from '../language/fixes/fix-all';
import { CommandError } from './exit';
import { displayName, readPuzzleFile, type PuzzleFile } from './input';
import { editInPlace } from './output';
import { analyseForScript } from './results';
import { printMessage } from './streams';

type Encoder = (text: string) => Buffer;

/** Applies the safe fixes to a file, and gives it as it then is. A file that needs none is not written. */
export async function fixInPlace(path: string, flags: AnalysisOptions): Promise<PuzzleFile> {
  if (path === '-' || statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new CommandError(`Can't fix ${displayName(path)}: --fix needs a file to write back to.`);
  }
  const file = await readPuzzleFile(path, flags);
  const { text, problems, options = flags } = file.analysis;
  const edits = problems.length > 0 ? fixAll(text, options) : [];
  if (edits.length === 0) return file;

  const encode = encoderOf(text, readFileSync(path));
  if (!encode)
    throw new CommandError(`Can't fix ${path}: its bytes would not be kept. Save it as UTF-8 first.`);
  const fixed = applyEdits(text, edits);
  editInPlace(path, encode(fixed));
  printMessage(`${path}: made ${counted(edits.length, 'change')}.\n`);
  return { ...file, analysis: analyseForScript(fixed, options) };
}

/** The way of writing text that gives back these very bytes, so that nothing but the fixes can change. */
function encoderOf(text: string, bytes: Buffer): Encoder | undefined {
  const encoders: Encoder[] = [
    (written) => Buffer.from(written),
    (written) => Buffer.from(written, 'utf16le'),
    (written) => Buffer.from(written, 'utf16le').swap16(),
    (written) => inSingleBytes(written, text, bytes),
  ];
  return encoders.find((encode) => encode(text).equals(bytes));
}

/** A safe fix adds only ASCII, so the file itself shows the byte of every other character. */
function inSingleBytes(written: string, text: string, bytes: Buffer): Buffer {
  const byteOf = Uint8Array.from({ length: 0x10000 }, (_, unit) => unit);
  for (let at = 0; at < text.length; at++) byteOf[text.charCodeAt(at)] = bytes[at];
  return Buffer.from(Uint8Array.from({ length: written.length }, (_, at) => byteOf[written.charCodeAt(at)]));
}

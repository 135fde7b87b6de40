import { nameWords } from '../../core/generator/explain';
import { generate } from '../../core/generator/generate';
import {
  isRefusal,
  type GeneratedPuzzle,
  type GeneratorProgress,
  type GeneratorRequest,
  type Refusal,
} from '../../core/generator/request';
import { LAYOUTS } from '../layouts/registry';
import { asEntry } from '../layouts/write-parts';
import { parse } from '../parse';
import type { ParsedPuzzle } from '../parsed';
import { writeGenerated } from './generated';
import { meaningOf } from './meaning';

export interface GeneratedFile {
  readonly text: string;
  readonly notes: readonly string[];
}

/** Makes puzzles as the text of a file, or refuses if that would not read back as the same grids, words and clues. */
export function generateFile(
  request: GeneratorRequest,
  onProgress?: (progress: GeneratorProgress) => void,
): GeneratedFile | Refusal {
  const result = generate(request, onProgress);
  if (isRefusal(result)) return result;
  const text = writeGenerated(result.puzzles);
  const copies = parse(text).puzzles;
  // The writer tidies the white space of a title and a note.
  const [made, read] = [result.puzzles, copies].map((puzzles) =>
    puzzles.map((puzzle) => meaningOf({ ...puzzle, title: undefined, note: undefined }, LAYOUTS.plain)),
  );
  const changed = made.findIndex((meaning, index) => meaning !== read[index]);
  return changed < 0
    ? { text, notes: result.notes }
    : explainMisreading(result.puzzles[changed], copies.at(changed));
}

function explainMisreading({ words }: GeneratedPuzzle, copy: ParsedPuzzle | undefined): Refusal {
  const read = new Set(copy?.words);
  const misfits = copy?.grid ? words.filter((word) => !read.has(asEntry(word))) : [];
  const reason =
    misfits.length > 0
      ? `A list can't hold ${nameWords(misfits)} as one word. Take out any comma or colon.`
      : 'This puzzle would be misread when its file is opened. Try another size, shape or seed.';
  return { reason, misfits };
}

import { generate } from '../core/generator/generate';
import {
  isRefusal,
  type GeneratorRequest,
  type GeneratorResult,
  type Refusal,
} from '../core/generator/request';
import { writeGenerated } from '../format/edits/generated';
import type { Progress } from '../protocol/worker';

export function makePuzzles(request: GeneratorRequest, progress: Progress): GeneratorResult {
  return generate(request, ({ fraction }) => progress(fraction));
}

export function makePuzzleFile(
  request: GeneratorRequest,
  progress: Progress,
): { text: string; notes: readonly string[] } | Refusal {
  const result = makePuzzles(request, progress);
  return isRefusal(result) ? result : { text: writeGenerated(result.puzzles), notes: result.notes };
}

import { generate } from '../core/generator/generate';
import {
  isRefusal,
  type GeneratorRequest,
  type GeneratorResult,
  type Refusal,
} from '../core/generator/request';
import { writeGenerated } from '../format/edits/generated';
import type { ReportProgress } from '../protocol/worker';

export function makePuzzles(request: GeneratorRequest, progress: ReportProgress): GeneratorResult {
  return generate(request, ({ fraction }) => progress(fraction));
}

export function makePuzzleFile(
  request: GeneratorRequest,
  progress: ReportProgress,
): { text: string; notes: readonly string[] } | Refusal {
  const result = makePuzzles(request, progress);
  return isRefusal(result) ? result : { text: writeGenerated(result.puzzles), notes: result.notes };
}

import { generate } from '../core/generator/generate';
import type { GeneratorRequest, GeneratorResult, Refusal } from '../core/generator/request';
import { generateFile, type GeneratedFile } from '../format/edits/generate-file';
import type { ReportProgress } from '../protocol/worker';

export function makePuzzles(request: GeneratorRequest, progress: ReportProgress): GeneratorResult {
  return generate(request, ({ fraction }) => progress(fraction));
}

export function makePuzzleFile(request: GeneratorRequest, progress: ReportProgress): GeneratedFile | Refusal {
  return generateFile(request, ({ fraction }) => progress(fraction));
}

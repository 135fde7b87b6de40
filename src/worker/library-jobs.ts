import { decodeText } from '../format/text/decode';
import { analyse } from '../language/analyse';
import type { AnalysisOptions } from '../language/analysis';
import { retitled } from '../language/edits/standalone';
import { catalogueOf, type Catalogue } from '../language/views/catalogue';

export function catalogueFile({
  bytes,
  options,
}: {
  bytes: Uint8Array;
  options: AnalysisOptions;
}): Catalogue {
  return catalogueOf(analyse(decodeText(bytes), options));
}

export function retitleFile({ bytes, title }: { bytes: Uint8Array; title: string }): string | undefined {
  return retitled(decodeText(bytes), title);
}

import { decodeText } from '../format/text/decode';
import { analyse, type AnalysisOptions } from '../language/analysis';
import { catalogueOf, type Catalogue } from '../language/views/catalogue';
import { retitled } from '../language/edits/standalone';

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

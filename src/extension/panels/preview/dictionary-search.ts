import { UserError } from '../../../core/user-error';
import { messageOf } from '../../../core/wording';
import type { Bounds, SearchOutcome } from '../../../protocol/preview';
import { Cancelled } from '../../../worker/client';
import type { FindRequest } from '../../../worker/find';
import { reopen, stemOf, type PuzzleAddress } from '../../documents/documents';
import { dictionarySource } from '../../files/dictionary';
import { saveAs } from '../../files/files';
import { runLongJob } from '../../long-job';
import type { Services } from '../../services';

const TITLE = 'Finding words';

/** The preview's dictionary searches. A new one cancels the one before. */
export class DictionarySearch {
  private running?: AbortController;

  constructor(private readonly services: Services) {}

  async find(address: PuzzleAddress, bounds: Bounds): Promise<SearchOutcome> {
    this.dispose();
    const cancellation = (this.running = new AbortController());
    try {
      const request = await this.requestFor(address, bounds);
      return await runLongJob(this.services.worker, TITLE, 'findForPage', request, cancellation);
    } catch (error) {
      return {
        warning: error instanceof Cancelled ? 'The search was cancelled.' : messageOf(error),
      };
    }
  }

  async save(address: PuzzleAddress, bounds: Bounds, words: readonly string[]): Promise<void> {
    const request = { ...(await this.requestFor(address, bounds)), words };
    const report = await runLongJob(this.services.worker, TITLE, 'findForReport', request);
    await saveAs(address.uri, `${stemOf(address.uri)}-words.txt`, report);
  }

  dispose(): void {
    this.running?.abort();
  }

  private async requestFor({ uri, index }: PuzzleAddress, bounds: Bounds): Promise<FindRequest> {
    const { store, context } = this.services;
    const puzzle = await store.askLatest(await reopen(uri), 'gridAndRules', index);
    if (!puzzle?.grid) throw new UserError('Fix the grid first.');
    return { grid: puzzle.grid, rules: puzzle.rules, bounds, source: await dictionarySource(context, uri) };
  }
}

/** One round of `npm run watch`, which runs this again at each change. `.vscode/tasks.json` listens for both lines. */
import { build } from './build';
import { preparePlayground } from './playground';

console.log('Building...');
void Promise.all([build(), preparePlayground()])
  .catch((error: unknown) => console.error(error instanceof Error ? error.message : error))
  .then(() => console.log('Waiting for changes.'));

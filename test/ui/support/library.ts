import { workbench } from './shared-workbench';

export const libraryRow = (text: string | RegExp) =>
  workbench.page.locator('.part.sidebar').getByRole('treeitem', { name: text });

export const showLibrary = () => workbench.execute('wsp.library.focus');

/** Only rows in view are in the page, and other tests leave many files in the workspace, so this folds the rest. */
export async function showMyPuzzles() {
  await showLibrary();
  await workbench.page.locator('.part.sidebar [role=tree]:focus [role=treeitem]').first().waitFor();
  await workbench.execute('list.collapseAll');
  await libraryRow(/^My puzzles/i).click();
}

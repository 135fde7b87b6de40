import type { Page } from 'playwright-core';

export function cursorAt(page: Page, line: number, column: number) {
  return page.locator('.statusbar').getByText(`Ln ${line}, Col ${column}`).waitFor();
}

/** Picks a row of the quick pick that is open, or about to be. */
export function pick(page: Page, label: string) {
  return page.locator('.quick-input-widget .label-name:visible', { hasText: label }).first().click();
}

/** Presses OK in a list of ticks or a file dialog. Enter could be lost, since a webview may take the focus back late. */
export function pressOk(page: Page) {
  return page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
}

/** Answers the input box that has this text in its title, its prompt or its placeholder. */
export async function answer(page: Page, question: string, text: string) {
  const box = page.locator('.quick-input-widget');
  const input = box
    .getByPlaceholder(question)
    .or(box.filter({ hasText: question }).locator('.quick-input-box input'));
  await input.fill(text);
  // This focuses the box again, since the walkthrough takes the focus when it ticks a step.
  await input.press('Enter');
}

/** Accepts the name that the save dialog suggests, and gives it once the file is written. */
export async function acceptSaveDialog(page: Page, ending: string) {
  await page.waitForFunction(
    (wanted) => document.querySelector<HTMLInputElement>('.quick-input-box input')?.value.endsWith(wanted),
    ending,
  );
  const name = (await page.locator('.quick-input-box input').inputValue()).split(/[\\/]/).at(-1);
  await pressOk(page);
  await page.locator('.statusbar').getByText(`Saved ${name}`).waitFor();
  return name;
}

/** Goes into a folder that the folder dialog lists, and presses its button. A path typed too early would be overwritten. */
export async function chooseFolder(page: Page, name: string, button: string) {
  const dialog = page.locator('.quick-input-widget');
  const row = dialog.getByRole('option', { name });
  await row.click();
  await row.waitFor({ state: 'detached' });
  await dialog.getByRole('button', { name: button }).click();
}

export function editorText(page: Page, text: string | RegExp) {
  return page.locator('.editor-instance .view-line').filter({ hasText: text }).first();
}

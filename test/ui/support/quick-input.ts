import type { Page } from 'playwright-core';
import { retry } from './retry';

/** Types `query` into Quick Open and picks the row with this label, which may follow a command's category. */
export async function pickFromQuickOpen(page: Page, query: string, label: string): Promise<void> {
  const widget = page.locator('.quick-input-widget');
  const palette = widget.getByPlaceholder('Type the name of a command');
  const literal = label.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const row = widget.locator('.label-name').filter({ hasText: new RegExp(`^(.+: )?${literal}$`) });

  // The list is fixed when it opens, and it closes if a page that is still loading takes the focus.
  await retry(`Quick Open does not offer "${label}".`, async (timeout) => {
    if (await widget.isVisible()) await page.keyboard.press('Escape');
    await page.keyboard.press('F1');
    await palette.fill(query, { timeout });
    await row.first().click({ timeout, noWaitAfter: true });
  });
}

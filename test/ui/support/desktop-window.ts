import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { desktopArguments, type Desktop } from '../../../scripts/vscode/desktop';
import { withoutOuterEditor } from '../../../scripts/vscode/environment';
import type { VsCodeWindow, WindowOptions } from './window';

export async function openDesktopWindow(desktop: Desktop, options: WindowOptions): Promise<VsCodeWindow> {
  let running = await launch(desktop, options);
  return {
    get page() {
      return running.page;
    },
    async restart(unload) {
      await unload();
      await running.app.close();
      running = await launch(desktop, options);
    },
    close: () => running.app.close(),
  };
}

async function launch(
  desktop: Desktop,
  { profile, restricted, viewport, deviceScaleFactor, onPage }: WindowOptions,
): Promise<{ app: ElectronApplication; page: Page }> {
  const app = await _electron.launch({
    executablePath: desktop.executable,
    args: [
      ...desktopArguments(profile, { restricted }),
      `--force-device-scale-factor=${deviceScaleFactor}`,
      profile.workspace,
    ],
    env: withoutOuterEditor(),
  });
  const page = await app.firstWindow();
  onPage(page);
  await page.setViewportSize(viewport);
  return { app, page };
}

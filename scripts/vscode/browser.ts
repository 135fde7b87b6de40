import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { findProgram, runProgram, type Command } from '../programs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'microsoft-edge', 'msedge'];

/** A headless browser that can reach loopback and nothing else. */
export async function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: await findBrowser(),
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-quic',
    ],
  });
}

/** One on the PATH; else Debian's `chromium`; else Playwright's own. */
export async function findBrowser(): Promise<string> {
  const browser =
    findProgram(...NAMES) ??
    playwrightBrowser() ??
    (await installWithApt()) ??
    (await installWithPlaywright());
  if (!browser)
    throw new Error('There is no browser to run the tests in. Put Chromium or Chrome on the PATH.');
  return browser;
}

function playwrightBrowser(): string | undefined {
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

async function installWithApt(): Promise<string | undefined> {
  const apt = findProgram('apt-get');
  if (!apt) return undefined;
  console.log('Installing chromium with apt...');
  // `sudo -n` fails where it would ask for a password, which a test run must not do.
  const asRoot: Command = process.getuid?.() === 0 ? [apt] : ['sudo', '-n', apt];
  await attempt([...asRoot, 'update']);
  await attempt([...asRoot, 'install', '--yes', '--no-install-recommends', 'chromium']);
  return findProgram(...NAMES);
}

async function installWithPlaywright(): Promise<string | undefined> {
  console.log("Downloading Playwright's Chromium...");
  const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
  await attempt([process.execPath, cli, 'install', '--no-shell', 'chromium']);
  return playwrightBrowser();
}

/** A failure is only shown, because another way to get a browser may be left. */
async function attempt(command: Command): Promise<void> {
  await runProgram(command).catch((error: unknown) => console.warn((error as Error).message));
}

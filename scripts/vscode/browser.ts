import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { installWithApt } from '../apt';
import { findProgram, runProgram } from '../programs';

/** The headless shell comes first, since it spends no time on a browser's own windows and services. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome',
  'microsoft-edge',
  'msedge',
];

/** A headless browser that can reach loopback and nothing else. */
export async function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: await findBrowser(),
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-quic',
      // Without a graphics card, Chromium would emulate one, which is slower than painting directly.
      '--disable-gpu',
      // A test's window is too short-lived to repay V8's background threads, which compete with the other suites.
      '--js-flags=--no-turbofan --single-threaded-gc --min-semi-space-size=32',
    ],
  });
}

/** One on the PATH; else Debian's; else Playwright's own. */
export async function findBrowser(): Promise<string> {
  const browser =
    findProgram(...NAMES) ??
    playwrightBrowser() ??
    (await installDebianChromium()) ??
    (await installWithPlaywright());
  if (!browser)
    throw new Error('There is no browser to run the tests in. Put Chromium or Chrome on the PATH.');
  return browser;
}

function playwrightBrowser(): string | undefined {
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

async function installDebianChromium(): Promise<string | undefined> {
  await installWithApt('chromium-headless-shell');
  if (!findProgram(...NAMES)) await installWithApt('chromium');
  return findProgram(...NAMES);
}

async function installWithPlaywright(): Promise<string | undefined> {
  console.log("Downloading Playwright's Chromium...");
  const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
  await runProgram([process.execPath, cli, 'install', '--no-shell', 'chromium']).catch((error: unknown) =>
    console.warn((error as Error).message),
  );
  return playwrightBrowser();
}

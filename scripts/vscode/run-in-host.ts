import type { Page } from 'playwright-core';
import { launchBrowser } from './browser';
import { remoteUri, startServer, windowAddress, type CodeServer } from './code-server';
import { runProgram } from '../programs';
import { desktopArguments, type Desktop } from './desktop';
import { withoutOuterEditor } from './environment';
import { createProfile } from './profile';

/** As on the desktop. In a browser VS Code saves every edit by itself. */
const SETTINGS = { 'files.autoSave': 'off' };

/** Mocha times each test, but nothing else would notice a host that hangs or never starts. */
const LONGEST_SILENCE_MS = 180_000;

/** The workbench's routine notes, which share a log with the tests' report. */
const CHATTER = [
  'Resolving connection',
  'Resolved connection',
  'Creating a socket',
  '[reconnection',
  '[Service Worker]',
  'Ignoring fetching',
  'Updating additional',
  'ChatSessionStore',
  'Creation of workbench contribution',
];

/** Loads the folder `extension` and calls `run` of the module `tests` beside it. Rejects if that does. */
export function runInHost(vscode: CodeServer | Desktop, extension: string, tests: string): Promise<void> {
  return vscode.kind === 'desktop'
    ? runOnDesktop(vscode, extension, tests)
    : runOnServer(vscode, extension, tests);
}

async function runOnDesktop(desktop: Desktop, extension: string, tests: string): Promise<void> {
  const profile = createProfile(SETTINGS);
  // Not `runTests` of @vscode/test-electron, which on Windows goes through a shell that splits a path at a space.
  const args = [
    profile.workspace,
    ...desktopArguments(profile),
    `--extensionDevelopmentPath=${extension}`,
    `--extensionTestsPath=${tests}`,
  ];
  await runProgram([desktop.executable, ...args], { env: withoutOuterEditor(), stdio: 'inherit' });
}

async function runOnServer(codeServer: CodeServer, extension: string, tests: string): Promise<void> {
  const profile = createProfile(SETTINGS);
  const browser = await launchBrowser();
  const server = await startServer(codeServer, profile);
  try {
    const address = windowAddress(server, profile.workspace, {
      extensionDevelopmentPath: remoteUri(extension),
      extensionTestsPath: remoteUri(tests),
    });
    const exitCode = await followTestRun(await browser.newPage(), address);
    if (exitCode !== 0) throw new Error('The host tests failed.');
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** The workbench reports a test run through two functions, if the page has them. */
function followTestRun(page: Page, address: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('The extension host has stopped reporting.'));
    const silence = setTimeout(giveUp, LONGEST_SILENCE_MS).unref();
    const log = (_level: string, args: unknown[]): void => {
      silence.refresh();
      if (!CHATTER.some((start) => String(args[0]).startsWith(start))) console.log(...args);
    };
    page.on('crash', giveUp);
    page
      .exposeFunction('codeAutomationLog', log)
      .then(() => page.exposeFunction('codeAutomationExit', resolve))
      .then(() => page.goto(address, { waitUntil: 'commit' }))
      .catch(reject);
  });
}

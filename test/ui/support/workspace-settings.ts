import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import type { Settings } from '../../../scripts/vscode/profile';
import { retry } from './retry';

/** VS Code gives no sign that it has read settings, so this colour, seen only in the debugger, numbers them. */
const MARKER = 'debugIcon.stepBackForeground';
const MARKER_VARIABLE = `--vscode-${MARKER.replace('.', '-')}`;

/** Settings to change while a window runs. They are the folder's: code-server misses edits to the user's. */
export class WorkspaceSettings {
  private readonly file: string;
  private settings: Settings = { 'files.exclude': { '.vscode': true } };
  private version = 0;

  constructor(folder: string) {
    this.file = join(folder, '.vscode', 'settings.json');
    mkdirSync(dirname(this.file));
    writeFileSync(this.file, JSON.stringify(this.settings));
  }

  async update(page: Page, changes: Settings): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    const colour = `#${String(++this.version).padStart(6, '0')}`;
    const colours = { ...(this.settings['workbench.colorCustomizations'] as Settings), [MARKER]: colour };

    // A window that has just opened may not be watching the file yet.
    await retry('VS Code has not read the new settings.', (timeout) => {
      writeFileSync(
        this.file,
        JSON.stringify({ ...this.settings, 'workbench.colorCustomizations': colours }),
      );
      return page.waitForFunction(
        ([variable, expected]) => {
          const workbench = document.querySelector('.monaco-workbench');
          return workbench && getComputedStyle(workbench).getPropertyValue(variable).trim() === expected;
        },
        [MARKER_VARIABLE, colour],
        { timeout },
      );
    });
  }
}

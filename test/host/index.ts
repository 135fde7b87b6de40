import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';
import * as vscode from 'vscode';
import { inheritedTestOptions } from '../../scripts/test-options';

/** VS Code calls this in its extension host, and exits with an error if it rejects. */
export async function run(): Promise<void> {
  const mocha = new Mocha({
    grep: new RegExp(inheritedTestOptions().pattern),
    // Only a failing test waits this long, so it can allow for a very busy machine.
    timeout: 90_000,
    slow: 5_000,
    forbidOnly: true,
    forbidPending: true,
  });
  const files = readdirSync(__dirname).filter((name) => name.endsWith('.test.js'));
  for (const name of files.sort()) mocha.addFile(join(__dirname, name));

  console.log(`Host tests in ${vscode.env.appName}, VS Code ${vscode.version}`);
  await new Promise<void>((resolve, reject) => {
    const runner = mocha.run((failures) => {
      if (failures > 0) reject(new Error(`${failures} failed.`));
      else if (runner.total === 0) reject(new Error('No test matches.'));
      else resolve();
    });
  });
}

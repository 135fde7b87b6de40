// Installs the dependencies if any is missing or differs from the lock file.
// Plain JavaScript, because it runs before there is a `tsx`.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));
const locked = readJson('package-lock.json').packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  return (
    existsSync(join(root, folder, 'package.json')) &&
    readJson(folder, 'package.json').version === locked[folder]?.version
  );
}

if (!Object.keys(readJson('package.json').devDependencies).every(isInstalled)) {
  console.error('Installing the dependencies...');
  // Scripts are off because `prepare` leads back here. The last two flags undo what an outer npm hands down.
  const flags = '--include=dev --ignore-scripts --no-save --no-audit --no-fund --no-global --no-dry-run';
  const { status } = spawnSync(`npm install ${flags}`, {
    cwd: root,
    shell: true,
    // Standard output belongs to the script that was asked for.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}

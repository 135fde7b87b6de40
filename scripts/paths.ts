import { homedir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..');
export const DIST = join(ROOT, 'dist');
export const CACHE = join(ROOT, '.cache');

/** Copies of VS Code are large, so every clone shares them, out of the way of file watchers and packers. */
export const DOWNLOADS = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'),
  'wsp-word-search',
);

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../temporary-folder';

export type Settings = Readonly<Record<string, unknown>>;

/** Everything that one run of VS Code reads and writes, apart from the user's own. */
export interface Profile {
  readonly folder: string;
  readonly userData: string;
  readonly extensions: string;
  /** An empty folder to open. */
  readonly workspace: string;
}

/** No calls to the network, and nothing on screen but the editor. */
const QUIET: Settings = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'git.enabled': false,
  'chat.disableAIFeatures': true,
  'workbench.enableExperiments': false,
  'workbench.startupEditor': 'none',
  // Otherwise an address that names a file to open, as `npm start` prints, restores no editor after a reload.
  'window.restoreWindows': 'preserve',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
};

export function createProfile(settings: Settings = {}): Profile {
  const folder = temporaryFolder();
  const profile = {
    folder,
    userData: join(folder, 'data'),
    extensions: join(folder, 'extensions'),
    workspace: join(folder, 'puzzles'),
  };
  mkdirSync(profile.workspace);
  // The user's own My puzzles must stay out of this. A server reads such a setting from the machine's file, not the user's.
  const ofMachine = { 'wsp.myPuzzlesFolder': join(folder, 'my-puzzles') };
  const files = { User: { ...QUIET, ...ofMachine, ...settings }, Machine: ofMachine };
  for (const [name, values] of Object.entries(files)) {
    mkdirSync(join(profile.userData, name), { recursive: true });
    writeFileSync(join(profile.userData, name, 'settings.json'), JSON.stringify(values));
  }
  return profile;
}

export function profileArguments(profile: Profile): string[] {
  return [`--user-data-dir=${profile.userData}`, `--extensions-dir=${profile.extensions}`];
}

/** Every `wsp.*` setting, read and validated in one place. `package.json` declares them, with their defaults. */
import * as vscode from 'vscode';
import type { Language, Languages } from '../contest/run/languages';
import { DEFAULT_TIME_LIMIT_SECONDS, LONGEST_TIME_LIMIT_SECONDS } from '../contest/run/test-result';
import { UserError } from '../core/user-error';

/** A settings file can hold anything, so each setting has a function that makes a usable value of it. */
const SETTINGS = {
  inlayHints: asSwitch,
  strict: asSwitch,
  flagBlockedWords: asSwitch,
  blockedWords: (value: unknown): string[] =>
    Array.isArray(value) ? value.filter((word) => typeof word === 'string') : [],
  dictionary: asName,
  myPuzzlesFolder: (value: unknown): string => asName(value) ?? '~/Word Search Puzzles',
  detectInputs: asSwitch,
  updateAnswersOnSave: asSwitch,
  timeLimit: (value: unknown): number =>
    Number(value) > 0 ? Math.min(Number(value), LONGEST_TIME_LIMIT_SECONDS) : DEFAULT_TIME_LIMIT_SECONDS,
  inputFile: asName,
  outputFile: asName,
  exactOutput: asSwitch,
  languages: asLanguages,
};

type SettingName = keyof typeof SETTINGS;
type SettingValue<Name extends SettingName> = ReturnType<(typeof SETTINGS)[Name]>;

/** `scope` is the file that the setting is wanted for, since each workspace folder may have its own value. */
export function readSetting<Name extends SettingName>(
  name: Name,
  scope?: vscode.ConfigurationScope,
): SettingValue<Name> {
  return SETTINGS[name](vscode.workspace.getConfiguration('wsp', scope).get(name)) as SettingValue<Name>;
}

export function onDidChangeSetting(name: SettingName, listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(`wsp.${name}`)) listener();
  });
}

/** Saves the choice in the workspace, so that the next person to open the problem gets it too. */
export async function toggleStrict(): Promise<void> {
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const scope = vscode.window.activeTextEditor?.document.uri;
  const isOn = !readSetting('strict', scope);
  const isInFolder = scope && vscode.workspace.getWorkspaceFolder(scope);
  const target = isInFolder ? WorkspaceFolder : vscode.workspace.name ? Workspace : Global;
  await vscode.workspace.getConfiguration('wsp', scope).update('strict', isOn, target);
  vscode.window.setStatusBarMessage(`Strict mode is ${isOn ? 'on' : 'off'}`, 4000);
}

function asSwitch(value: unknown): boolean {
  return value === true;
}

/** Reads the name of a file or a folder. An empty string means that the setting is not used. */
function asName(value: unknown): string | undefined {
  return (typeof value === 'string' && value.trim()) || undefined;
}

/** A wrong entry is an error, because passing over it would run the solution with some other compiler. */
function asLanguages(value: unknown): Languages {
  const isCommand = (parts: unknown): boolean =>
    Array.isArray(parts) && parts.length > 0 && parts.every((part) => typeof part === 'string');
  const entries = Object.entries(value ?? {}).map(
    ([ending, language]: [string, Partial<Language> | null]) => {
      if (!isCommand(language?.run) || (language?.compile !== undefined && !isCommand(language.compile))) {
        throw new UserError(
          `In the setting wsp.languages, "${ending}" needs "run", and may have "compile": each a list of a program and its arguments.`,
        );
      }
      return [ending.replace(/^\.?/, '.').toLowerCase(), language as Language] as const;
    },
  );
  return Object.fromEntries(entries);
}

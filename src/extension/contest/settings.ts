import * as vscode from 'vscode';
import type { Language, Languages } from '../../contest/run/languages';
import { DEFAULT_TIME_LIMIT_SECONDS, LONGEST_TIME_LIMIT_SECONDS } from '../../contest/run/test-result';
import { UserError } from '../../core/user-error';
import type { Command } from '../commands/command';
import { isSwitchedOn } from '../documents/settings';

function setting(name: string, scope: vscode.Uri): unknown {
  return vscode.workspace.getConfiguration('wsp', scope).get(name);
}

export function timeLimitFor(scope: vscode.Uri): number {
  const seconds = Number(setting('timeLimit', scope));
  return seconds > 0 ? Math.min(seconds, LONGEST_TIME_LIMIT_SECONDS) : DEFAULT_TIME_LIMIT_SECONDS;
}

/** The files that the solution reads and writes in place of its standard input and output. */
export function namedFilesFor(scope: vscode.Uri): { inputFile?: string; outputFile?: string } {
  const [inputFile, outputFile] = ['inputFile', 'outputFile'].map((name) => {
    const value = setting(name, scope);
    return (typeof value === 'string' && value.trim()) || undefined;
  });
  return { inputFile, outputFile };
}

export function comparesTokens(scope: vscode.Uri): boolean {
  return !isSwitchedOn('exactOutput', scope);
}

function isCommand(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && value.every((part) => typeof part === 'string');
}

export function languagesFor(scope?: vscode.Uri): Languages {
  const given = vscode.workspace.getConfiguration('wsp', scope).get<object | null>('languages') ?? {};
  const entries = Object.entries(given).map(([ending, value]: [string, Partial<Language> | null]) => {
    if (!isCommand(value?.run) || (value?.compile !== undefined && !isCommand(value.compile))) {
      throw new UserError(
        `In the setting wsp.languages, "${ending}" needs "run", and may have "compile": each a list of a program and its arguments.`,
      );
    }
    return [ending.replace(/^\.?/, '.').toLowerCase(), value as Language] as const;
  });
  return Object.fromEntries(entries);
}

/** For the workspace, so that the next person to open the problem gets it too. */
export const toggleStrict: Command = async () => {
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const scope = vscode.window.activeTextEditor?.document.uri;
  const settings = vscode.workspace.getConfiguration('wsp', scope);
  const isOn = !isSwitchedOn('strict', scope);
  const isInFolder = scope && vscode.workspace.getWorkspaceFolder(scope);
  await settings.update(
    'strict',
    isOn,
    isInFolder ? WorkspaceFolder : vscode.workspace.name ? Workspace : Global,
  );
  vscode.window.setStatusBarMessage(`Strict mode is ${isOn ? 'on' : 'off'}`, 4000);
};

import { isAscii } from '../../core/letters';

interface Opener {
  readonly program: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/**
 * The program that opens a file where `env.openExternal` can't. That percent-encodes the path, and Windows does not
 * decode a letter beyond ASCII. The path goes in the environment, so that no part of it is read as code.
 */
export function openerFor(system: string, path: string): Opener | undefined {
  if (system !== 'win32' || isAscii(path)) return undefined;
  const args = ['-NoProfile', '-NonInteractive', '-Command', 'Invoke-Item -LiteralPath $env:WSP_FILE'];
  return { program: 'powershell.exe', args, env: { WSP_FILE: path } };
}

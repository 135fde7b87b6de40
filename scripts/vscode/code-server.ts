import { spawnSync, type ChildProcess } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onExit } from '../on-exit';
import { runProgram, startProgram, type Command } from '../programs';
import { withoutOuterEditor } from './environment';
import { profileArguments, type Profile } from './profile';

export interface CodeServer {
  readonly kind: 'code-server';
  readonly command: Command;
}

export interface ServerOptions {
  /** Leave it out only for a short-lived test. */
  readonly password?: string;
  /** A free one by default. */
  readonly port?: number;
  /** Opens folders in Restricted Mode. */
  readonly restricted?: boolean;
}

export interface Server {
  readonly url: URL;
  readonly ended: Promise<void>;
  stop(): Promise<void>;
}

export async function installOnServer(codeServer: CodeServer, profile: Profile, vsix: string): Promise<void> {
  await runProgram([...codeServer.command, ...profileArguments(profile), '--install-extension', vsix], {
    env: serverEnvironment(codeServer, profile),
  });
}

/** Starts code-server on loopback. It ends with this process at the latest. */
export async function startServer(
  codeServer: CodeServer,
  profile: Profile,
  { password, port = 0, restricted = false }: ServerOptions = {},
): Promise<Server> {
  const child = startProgram(
    [
      ...codeServer.command,
      ...profileArguments(profile),
      `--bind-addr=127.0.0.1:${port}`,
      `--auth=${password ? 'password' : 'none'}`,
      '--disable-telemetry',
      '--disable-update-check',
      ...(restricted ? [] : ['--disable-workspace-trust']),
    ],
    {
      env: { ...serverEnvironment(codeServer, profile), PASSWORD: password },
      stdio: ['ignore', 'pipe', 'pipe'],
      // A process group of its own, so that its extension hosts and watchers can be ended with it.
      detached: process.platform !== 'win32',
    },
  );
  const ended = new Promise<void>((resolve) => child.on('exit', () => resolve()));
  onExit(() => killWithChildren(child));
  const stop = (): Promise<void> => {
    killWithChildren(child);
    return ended;
  };
  return { url: await listeningUrl(child), ended, stop };
}

/** The address of a window on `folder`. `payload` stands in for the desktop's command-line flags. */
export function windowAddress(server: Server, folder: string, payload: Record<string, string> = {}): string {
  const url = new URL(server.url);
  url.searchParams.set('folder', decodeURIComponent(pathToFileURL(folder).pathname));
  url.searchParams.set('payload', JSON.stringify(Object.entries(payload)));
  return url.href;
}

/** The address that `npm start` prints: a window on a file's folder, with that file open. */
export function fileAddress(server: Server, file: string): string {
  return windowAddress(server, dirname(file), { openFile: remoteUri(file, server.url.host) });
}

/** How the workbench names a file on the server. A file to edit needs the `host`, or it gets no squiggles. */
export function remoteUri(path: string, host = ''): string {
  return `vscode-remote://${host}${pathToFileURL(path).pathname}`;
}

function serverEnvironment({ command }: CodeServer, profile: Profile): NodeJS.ProcessEnv {
  return {
    ...withoutOuterEditor(),
    // It needs the Node that was installed beside it, which may be newer than ours.
    PATH: [dirname(command[0]), process.env.PATH].join(delimiter),
    XDG_CONFIG_HOME: profile.folder,
    XDG_DATA_HOME: profile.folder,
    EXTENSIONS_GALLERY: '{}',
    // code-server would let these overrule the port and the password that we give it.
    PORT: undefined,
    HASHED_PASSWORD: undefined,
  };
}

function listeningUrl(child: ChildProcess): Promise<URL> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (text: string): void => {
      output += text;
      const address = /HTTP server listening on (\S+)\s/.exec(output)?.[1];
      if (address) resolve(new URL(address));
    };
    child.stdout?.setEncoding('utf8').on('data', read);
    child.stderr?.setEncoding('utf8').on('data', read);
    child.on('error', reject);
    child.on('close', () => reject(new Error(`code-server ended before it was listening.\n${output}`)));
  });
}

function killWithChildren({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}

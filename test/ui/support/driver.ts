/**
 * The page gives no sign that VS Code has finished a command or read a setting, but the extension API does.
 * So tests set the scene through a small extension, `driver-extension.ts`, which connects to this process.
 */
import { EventEmitter, once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import type { Actions } from './driver-extension';

const MANIFEST = {
  publisher: 'wsp',
  name: 'test-driver',
  version: '1.0.0',
  engines: { vscode: '^1.100.0' },
  main: 'driver-extension.js',
  activationEvents: ['*'],
  capabilities: { untrustedWorkspaces: { supported: true } },
};

export class Driver {
  /** Puts the driver's extension into the extensions folder of a window that is yet to start. */
  static async install(extensions: string): Promise<Driver> {
    const server = createServer().listen(0, '127.0.0.1').unref();
    await once(server, 'listening');
    const outdir = join(extensions, `${MANIFEST.publisher}.${MANIFEST.name}-${MANIFEST.version}`);
    const entryPoints = [join(__dirname, 'driver-extension.ts')];
    await build({ entryPoints, outdir, bundle: true, platform: 'node', external: ['vscode'] });
    const driverPort = (server.address() as AddressInfo).port;
    await writeFile(join(outdir, 'package.json'), JSON.stringify({ ...MANIFEST, driverPort }));
    return new Driver(server);
  }

  private readonly answers = new EventEmitter();
  private connection: Promise<Socket>;
  private requests = 0;

  private constructor(private readonly server: Server) {
    this.expectNewWindow();
  }

  /** Resolves when the action is done. In a window that is still starting, it first waits for the extensions. */
  async ask<Name extends keyof Actions>(action: Name, ...args: Parameters<Actions[Name]>): Promise<void> {
    const id = String(++this.requests);
    (await this.connection).write(`${JSON.stringify({ id, action, args })}\n`);
    const [error] = await once(this.answers, id);
    if (error) throw new Error(`${action}(${args.join(', ')}) failed: ${error}`);
  }

  /** No answer comes to this. Whatever is asked from now on goes to the next window that connects. */
  async reloadWindow(): Promise<void> {
    const socket = await this.connection;
    this.expectNewWindow();
    socket.write(`${JSON.stringify({ action: 'execute', args: ['workbench.action.reloadWindow'] })}\n`);
  }

  close(): void {
    this.server.close();
  }

  private expectNewWindow(): void {
    this.connection = once(this.server, 'connection').then(([socket]: Socket[]) => {
      createInterface(socket.unref())
        .on('line', (line) => {
          const { id, error } = JSON.parse(line);
          this.answers.emit(id, error);
        })
        // A window that is closed or reloaded may reset the connection.
        .on('error', () => undefined);
      return socket;
    });
  }
}

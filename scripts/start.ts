import { randomBytes } from 'node:crypto';
import { build } from './build';
import { packageExtension } from './package';
import { ROOT } from './paths';
import { PLAYGROUND, preparePlayground, SAMPLE_COPY } from './playground';
import { findProgram, runProgram } from './programs';
import { runScript } from './run-script';
import { installOnServer, startServer, fileAddress, type CodeServer } from './vscode/code-server';
import { desktopArguments, type Desktop } from './vscode/desktop';
import { withoutOuterEditor } from './vscode/environment';
import { findVsCode } from './vscode/find-vscode';
import { createProfile } from './vscode/profile';

const OPEN_SAMPLE = [`--extensionDevelopmentPath=${ROOT}`, PLAYGROUND, SAMPLE_COPY];

async function openInBrowser(codeServer: CodeServer): Promise<void> {
  const profile = createProfile();
  await installOnServer(codeServer, profile, await packageExtension());
  // The server offers a terminal, and other users of this machine can reach its port.
  const password = randomBytes(12).toString('hex');
  const server = await startServer(codeServer, profile, { password });
  const address = fileAddress(server, SAMPLE_COPY);
  console.log(`\nOpen      ${address}\nPassword  ${password}\n\nPress Ctrl+C to stop.`);
  await server.ended;
  throw new Error('code-server has stopped.');
}

async function openOnDesktop({ executable }: Desktop): Promise<void> {
  const args = [...desktopArguments(createProfile()), ...OPEN_SAMPLE];
  await runProgram([executable, ...args], { env: withoutOuterEditor() });
}

runScript(async () => {
  await build();
  await preparePlayground();

  const ownCode = findProgram('code');
  if (ownCode) return runProgram([ownCode, ...OPEN_SAMPLE], { stdio: 'inherit' });

  const vscode = await findVsCode();
  return vscode.kind === 'code-server' ? openInBrowser(vscode) : openOnDesktop(vscode);
});

import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { packageExtension } from '../../../scripts/package';
import { installOnServer, type CodeServer } from '../../../scripts/vscode/code-server';
import { installOnDesktop, type Desktop } from '../../../scripts/vscode/desktop';
import { createProfile, type Profile } from '../../../scripts/vscode/profile';

let installed: Promise<string> | undefined;

/** Has VS Code install the `.vsix`, and gives the folder that it unpacked. */
async function installVsix(vscode: CodeServer | Desktop): Promise<string> {
  const [profile, vsix] = [createProfile(), await packageExtension()];
  await (vscode.kind === 'desktop'
    ? installOnDesktop(vscode, profile, vsix)
    : installOnServer(vscode, profile, vsix));
  const names = await readdir(profile.extensions);
  return join(
    profile.extensions,
    names.find((name) => name.startsWith('wsp.')),
  );
}

/**
 * Gives a profile the packaged extension. What is in `dist/` is packed and installed once, and then copied:
 * at its first start, VS Code takes in whatever the extensions folder holds.
 */
export async function installExtension(vscode: CodeServer | Desktop, profile: Profile, { webHost = false }) {
  const original = await (installed ??= installVsix(vscode));
  const copy = join(profile.extensions, basename(original));
  await cp(original, copy, { recursive: true });
  if (webHost) {
    // VS Code prefers Node, and uses the web worker host only for an extension without `main`.
    const manifest = JSON.parse(await readFile(join(copy, 'package.json'), 'utf8'));
    await writeFile(join(copy, 'package.json'), JSON.stringify({ ...manifest, main: undefined }));
  }
}

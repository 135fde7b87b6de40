import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { DOWNLOADS } from '../paths';
import { runProgram } from '../programs';
import { withoutOuterEditor } from './environment';
import { profileArguments, type Profile } from './profile';

export interface Desktop {
  readonly kind: 'desktop';
  readonly executable: string;
}

export async function downloadDesktop(version: string): Promise<Desktop> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error(
      'Desktop VS Code needs a display: install xvfb and put `xvfb-run -a` before the command.',
    );
  }
  return { kind: 'desktop', executable: await downloadAndUnzipVSCode({ version, cachePath: DOWNLOADS }) };
}

export async function installOnDesktop(desktop: Desktop, profile: Profile, vsix: string): Promise<void> {
  const cli = resolveCliPathFromVSCodeExecutablePath(desktop.executable);
  await runProgram([cli, ...profileArguments(profile), '--install-extension', vsix], {
    // Under WSL the Linux build would otherwise stop to ask whether it is really wanted.
    env: { ...withoutOuterEditor(), DONT_PROMPT_WSL_INSTALL: '1' },
  });
}

export function desktopArguments(profile: Profile, { restricted = false } = {}): string[] {
  return [
    ...profileArguments(profile),
    '--disable-updates',
    '--skip-welcome',
    '--skip-release-notes',
    // An unpacked archive lacks the set-uid helper that Chromium's sandbox needs on Linux.
    ...(process.platform === 'linux' ? ['--no-sandbox'] : []),
    ...(restricted ? [] : ['--disable-workspace-trust']),
  ];
}

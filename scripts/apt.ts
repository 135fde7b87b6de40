import { findProgram, runProgram, type Command } from './programs';

/** Installs Debian packages, if this machine has apt. A failure is only shown, since the caller checks for what it needs. */
export async function installWithApt(...packages: string[]): Promise<void> {
  const apt = findProgram('apt-get');
  if (!apt) return;
  console.log(`Installing ${packages.join(', ')} with apt...`);
  // `sudo -n` fails where it would ask for a password, which a test run must not do.
  const asRoot: Command = process.getuid?.() === 0 ? [apt] : ['sudo', '-n', apt];
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]]) {
    await runProgram([...asRoot, ...args]).catch((error: unknown) => console.warn((error as Error).message));
  }
}

/** Makes sure that one of each group of programs is on the PATH. The key is the Debian package that brings it. */
export async function requirePrograms(wanted: Readonly<Record<string, readonly string[]>>): Promise<void> {
  const missing = (): string[] => Object.keys(wanted).filter((name) => !findProgram(...wanted[name]));
  if (missing().length > 0) await installWithApt(...missing());
  const left = missing().map((name) => wanted[name].join(' or '));
  if (left.length > 0) throw new Error(`The tests need these on the PATH: ${left.join('; ')}.`);
}

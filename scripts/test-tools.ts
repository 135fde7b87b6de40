/** Installs what the suites need. `npm test` runs this first, because two installs by apt can't overlap. */
import { requirePrograms } from './apt';
import { runScript } from './run-script';
import { findBrowser } from './vscode/browser';
import { findVsCode, type Wanted } from './vscode/find-vscode';

/** The integration tests really compile and run a solution in each language. */
export function requireCompilers(): Promise<void> {
  return requirePrograms({
    'g++': ['g++'],
    python3: ['python3', 'python'],
    'default-jdk-headless': ['javac'],
    'mono-mcs': ['dotnet', 'mcs'],
    rustc: ['rustc'],
  });
}

/** Installs a VS Code, and a browser if it needs one. Says whether it is the desktop program. */
export async function requireVsCode(wanted?: Wanted): Promise<{ desktop: boolean }> {
  const { kind } = await findVsCode(wanted);
  if (kind === 'code-server') await findBrowser();
  return { desktop: kind === 'desktop' };
}

if (require.main === module) {
  runScript(async () => {
    await requireCompilers();
    await requireVsCode();
  });
}

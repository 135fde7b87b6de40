import { findProgram } from '../programs';
import type { CodeServer } from './code-server';
import { installWithConda } from './conda';
import { downloadDesktop, type Desktop } from './desktop';

/**
 * Pinned, so that a test fails only when this project changes. `oldest` follows `engines.vscode`, as nearly as conda-forge's builds allow.
 * On macOS, a desktop version from 1.131 on needs `@vscode/test-electron` 3, and so Node 22.
 */
const VERSIONS = {
  current: { codeServer: '4.114.0', desktop: '1.114.0' },
  oldest: { codeServer: '4.109.2', desktop: '1.100.0' },
};

export interface Wanted {
  /** The desktop program, even where code-server can be had. */
  readonly desktop?: boolean;
  /** The oldest VS Code that the manifest names. */
  readonly oldest?: boolean;
}

/** code-server if it is on the PATH or conda can install it; otherwise a downloaded desktop VS Code. */
export async function findVsCode({ desktop, oldest }: Wanted = {}): Promise<CodeServer | Desktop> {
  const version = oldest ? VERSIONS.oldest : VERSIONS.current;
  if (!desktop) {
    const onPath = oldest ? undefined : findProgram('code-server');
    const command = onPath ? ([onPath] as const) : await installWithConda(version.codeServer);
    if (command) return { kind: 'code-server', command };
  }
  try {
    return await downloadDesktop(version.desktop);
  } catch (error) {
    const otherWay = desktop ? '' : '\nOr install micromamba or conda, which can fetch code-server.';
    throw new Error(`There is no VS Code to run. ${(error as Error).message}${otherWay}`, { cause: error });
  }
}

import { parseArgs } from 'node:util';
import type { Wanted } from './vscode/find-vscode';

export interface TestOptions extends Wanted {
  /** Only tests whose full title matches this regular expression are run; all if it is empty. */
  readonly pattern: string;
}

/** Reads `[--desktop] [--oldest] [PATTERN]`. */
export function readTestOptions(): TestOptions {
  const { values, positionals } = parseArgs({
    options: { desktop: { type: 'boolean' }, oldest: { type: 'boolean' } },
    allowPositionals: true,
  });
  return { ...values, pattern: positionals.join(' ') };
}

/** The options as an environment variable, which is how they reach the process that holds the tests. */
export function asEnvironment(options: TestOptions): Record<string, string> {
  return { WSP_TEST_OPTIONS: JSON.stringify(options) };
}

export function inheritedTestOptions(): TestOptions {
  return { pattern: '', ...(JSON.parse(process.env.WSP_TEST_OPTIONS ?? '{}') as Partial<TestOptions>) };
}

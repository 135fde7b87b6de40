/**
 * The `wsp` command. Parsing code takes longer than most runs do, so this bundle, `cli.js`, holds only `solve` and `check`,
 * and hands everything else to `cli-all.js`. It also works when it is copied alone, as into a problem package.
 */
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as check from './commands/check';
import * as solve from './commands/solve';
import { runCommandLine } from './program';

const ALL_SUBCOMMANDS = join(dirname(realpathSync(__filename)), 'cli-all.js');

if (['solve', 'check', '--version', '-V'].includes(process.argv[2])) runCommandLine([solve, check]);
else if (existsSync(ALL_SUBCOMMANDS)) createRequire(__filename)(ALL_SUBCOMMANDS);
else runCommandLine([solve, check], '\nThe other subcommands need cli-all.js beside this file.');

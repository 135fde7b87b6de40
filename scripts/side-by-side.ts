/**
 * Runs the npm scripts that its arguments name, one for each core at a time, so name the slowest first.
 * A script's output is shown when it ends. All of them run, whatever fails. Their `pre` scripts are skipped, so that
 * `npm test` builds once.
 */
import { availableParallelism } from 'node:os';
import { Limiter } from '../src/core/limiter';
import { ROOT } from './paths';
import { runForOutput } from './programs';
import { runScript } from './run-script';

async function passes(npm: string, name: string): Promise<boolean> {
  console.log(`Started ${name}.`);
  const start = performance.now();
  const command = [process.execPath, npm, 'run', '--ignore-scripts', name] as const;
  const { status, output } = await runForOutput(command, { cwd: ROOT });
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`${output.trimEnd()}\n\n${name} ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s.\n`);
  return status === 0;
}

runScript(async () => {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Start this through npm, as `npm test` and `npm run lint` do.');
  const names = process.argv.slice(2);
  const cores = new Limiter(availableParallelism());
  const passed = await Promise.all(names.map((name) => cores.run(() => passes(npm, name))));
  const failed = names.filter((_, index) => !passed[index]);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
});

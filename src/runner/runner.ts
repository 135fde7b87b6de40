/** Compiles and runs a user's program. The command and the extension's Node entry point share this folder. */
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, dirname, extname, join, resolve } from 'node:path';
import {
  builtInLanguages,
  fillIn,
  javaClasses,
  type Language,
  type Languages,
} from '../contest/run/languages';
import type { Execution } from '../contest/run/test-result';
import { UserError } from '../core/user-error';
import { listed } from '../core/wording';
import { execute, IS_WINDOWS, type CommandLine, type Limits } from './execute';

/** A program that is ready to run. */
export interface Launch {
  readonly command: CommandLine;
  /** A solution runs in its source's folder, whoever starts it. A command for the shell runs where it was typed. */
  readonly cwd?: string;
}

export type Build = Launch | { readonly compilerError: string };

export interface RunOptions {
  readonly seconds: number;
  readonly signal: AbortSignal;
}

const COMPILER_SECONDS = 120;
const SPARE_OUTPUT_BYTES = 4 * 1024 * 1024;
/** An answer takes a few times the bytes of its word. */
const OUTPUT_BYTES_PER_INPUT = 16;
/** A change to another file of the program would go unseen, so such a program is always compiled. */
const LOCAL_INCLUDE = /^\s*#\s*include\s*"/m;
const EXECUTABLE: Language = { run: ['{source}'] };

export class Runner {
  /** How many programs can run at once without slowing each other. */
  readonly jobs = Math.min(availableParallelism(), 4);
  private scratch?: string;
  private inputsWritten = 0;
  private lastBuild?: { readonly key: string; readonly build: Build };

  /** The endings that `build` knows. */
  endings(languages: Languages = {}): string[] {
    return Object.keys({ ...builtInLanguages(IS_WINDOWS), ...languages });
  }

  /** Compiles a source file, unless it is the same as last time. `languages` add to the built-in ones. */
  async build(path: string, signal: AbortSignal, languages: Languages = {}): Promise<Build> {
    let source = resolve(path);
    const language = this.languageOf(source, languages);
    const text = language.compile ? readFileSync(source, 'utf8') : '';
    const key = JSON.stringify([source, language, text]);
    if (this.lastBuild?.key === key && !LOCAL_INCLUDE.test(text)) return this.lastBuild.build;

    const folder = mkdtempSync(join(this.folder(), 'build-'));
    const stem = basename(source, extname(source));
    const classes = extname(source) === '.java' ? javaClasses(text) : {};
    if (classes.public !== undefined && classes.public !== stem) {
      // Judges ask for `public class Main` whatever the file is called, and javac refuses that.
      source = join(folder, `${classes.public}.java`);
      writeFileSync(source, text);
    }
    const program = join(folder, IS_WINDOWS ? 'solution.exe' : 'solution');
    const values = { source, program, build: folder, class: classes.main ?? stem };
    if (language.compile) {
      const limits = { seconds: COMPILER_SECONDS, outputBytes: SPARE_OUTPUT_BYTES, signal };
      const { end, output, errors } = await start(fillIn(language.compile, values), {}, limits);
      if (end === 'timeout')
        return { compilerError: `The compiler took over ${COMPILER_SECONDS} seconds.\n` };
      if (end !== 'finished') return { compilerError: output + errors };
    }
    this.lastBuild = { key, build: { command: fillIn(language.run, values), cwd: dirname(resolve(path)) } };
    return this.lastBuild.build;
  }

  async run({ command, cwd }: Launch, input: string, { seconds, signal }: RunOptions): Promise<Execution> {
    // A file, as on a judge. Node's pipes are sockets, on which opening `/dev/stdin` fails.
    const path = join(this.folder(), `${this.inputsWritten++}.in`);
    writeFileSync(path, input);
    const file = openSync(path, 'r');
    try {
      const outputBytes = SPARE_OUTPUT_BYTES + OUTPUT_BYTES_PER_INPUT * input.length;
      return await start(command, { input: file, cwd }, { seconds, outputBytes, signal });
    } finally {
      closeSync(file);
      rmSync(path, { force: true, maxRetries: 3 });
    }
  }

  dispose(): void {
    if (this.scratch) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    this.scratch = this.lastBuild = undefined;
  }

  private folder(): string {
    // An editor stays open for longer than the system keeps temporary files.
    if (this.scratch !== undefined && existsSync(this.scratch)) return this.scratch;
    this.lastBuild = undefined;
    return (this.scratch = mkdtempSync(join(tmpdir(), 'wsp-run-')));
  }

  private languageOf(source: string, languages: Languages): Language {
    const file = statSync(source, { throwIfNoEntry: false });
    if (!file?.isFile())
      throw new UserError(`Can't read ${source}: ${file ? 'it is a folder' : 'no such file'}.`);
    const ending = extname(source).toLowerCase();
    const language = languages[ending] ?? builtInLanguages(IS_WINDOWS)[ending];
    if (language) return language;
    if (IS_WINDOWS ? ending === '.exe' : (file.mode & 0o111) !== 0) return EXECUTABLE;
    const known = listed(this.endings(languages), 'or');
    throw new UserError(
      `Can't tell how to run ${basename(source)}. Expected an executable, or a name that ends in ${known}.`,
    );
  }
}

async function start(
  command: CommandLine,
  where: Parameters<typeof execute>[1],
  limits: Limits,
): Promise<Execution> {
  try {
    return await execute(command, where, limits);
  } catch (cause) {
    const { code, path } = cause as NodeJS.ErrnoException;
    if (code !== 'ENOENT') throw cause;
    throw new UserError(`Can't find ${String(path)}. Install it, or put its folder on the PATH.`, { cause });
  }
}

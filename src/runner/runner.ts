/** Compiles and runs a user's program. The command and the extension's Node entry point share this folder. */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import {
  builtInLanguages,
  fillIn,
  javaClasses,
  mayUseOtherFiles,
  type BuiltInLanguage,
  type Languages,
  type Toolchain,
} from '../contest/run/languages';
import {
  CompileError,
  isPythonSyntaxError,
  UnknownLanguage,
  type Execution,
} from '../contest/run/test-result';
import { UserError } from '../core/user-error';
import { listed } from '../core/wording';
import { execute, IS_WINDOWS, type CommandLine } from './execute';
import { removeQuietly, runOnInput, type RunOptions } from './run-on-input';

/** A program that is ready to run. */
export interface Program {
  readonly command: CommandLine;
  /** A solution runs in its source's folder, whoever starts it. A command for the shell runs where it was typed. */
  readonly cwd?: string;
  readonly sourceName?: string;
  /** The path of the copy that was compiled in the source's place, if one was. */
  readonly copy?: string;
}

const TOOL_LIMITS = { seconds: 120, outputBytes: 4 * 1024 * 1024 };
const BUILT_IN = builtInLanguages(process.platform);
const EXECUTABLE: Toolchain = { run: ['{source}'] };
const NOT_ASCII = /[^ -~]/;
/** By default, dotnet reports each command to its makers, looks online for updates, and installs a certificate on first use. */
const QUIET_DOTNET = {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_NOLOGO: '1',
};

/** Caches toolchains and builds in a temporary folder, which `dispose` removes. */
export class Runner {
  /** How many programs can run at once without slowing each other. */
  readonly jobs = Math.min(availableParallelism(), 4);
  private scratch?: string;
  private readonly toolchains = new Map<BuiltInLanguage, Promise<Toolchain>>();
  /** The latest build of each source file, and what it was made from. */
  private readonly builds = new Map<string, { readonly key: string; readonly program: Program }>();

  /** The file name endings that `build` knows. */
  endings(languages: Languages = {}): string[] {
    return Object.keys({ ...BUILT_IN, ...languages });
  }

  /**
   * Compiles a source file, unless nothing has changed since last time. `languages` add to the built-in ones. `helpers` are the
   * other sources in a student's folder. They are used only if it doesn't compile alone, since they may be leftovers.
   */
  async build(
    path: string,
    signal: AbortSignal,
    languages: Languages = {},
    helpers: readonly string[] = [],
  ): Promise<Program> {
    const source = resolve(path);
    const toolchain = await this.toolchainFor(source, languages);
    const scratch = this.scratchFolder();
    const text = toolchain.compile ? readFileSync(source, 'utf8') : '';
    const key = JSON.stringify([toolchain, text, toolchain.compile && stampsOfSiblings(source)]);
    const previous = this.builds.get(source);
    if (previous?.key === key && !mayUseOtherFiles(text)) return previous.program;

    const compileWith = (others: readonly string[]): Promise<Program> =>
      compile({ source, text, helpers: others }, toolchain, mkdtempSync(join(scratch, 'build-')), signal);
    try {
      const program = await compileWith([]);
      this.builds.set(source, { key, program });
      return program;
    } catch (error) {
      const ofItsLanguage = helpers.filter((helper) => extname(helper) === extname(source));
      if (error instanceof CompileError && toolchain.takesHelpers && ofItsLanguage.length > 0)
        return compileWith(ofItsLanguage);
      throw error;
    }
  }

  /** Rejects with a `CompileError` for a Python program that turns out to have a syntax error. */
  async run(program: Program, input: string, options: RunOptions): Promise<Execution> {
    const { command, cwd, sourceName = '' } = program;
    const execution = await runOnInput(command, cwd, input, this.scratchFolder(), options);
    const errors = withSourceName(execution.errors, program);
    if (execution.end === 'crash' && /\.py$/i.test(sourceName) && isPythonSyntaxError(errors))
      throw new CompileError(sourceName, errors);
    return { ...execution, errors };
  }

  dispose(): void {
    if (this.scratch !== undefined) removeQuietly(this.scratch);
    this.scratch = undefined;
  }

  private scratchFolder(): string {
    // An editor stays open for longer than the system keeps temporary files.
    if (this.scratch !== undefined && existsSync(this.scratch)) return this.scratch;
    this.builds.clear();
    return (this.scratch = makeScratchFolder());
  }

  private async toolchainFor(source: string, languages: Languages): Promise<Toolchain> {
    const file = statSync(source, { throwIfNoEntry: false });
    if (!file?.isFile())
      throw new UserError(`Can't read ${source}: ${file ? 'it is a folder' : 'no such file'}.`);
    const ending = extname(source).toLowerCase();
    const [chosen, builtIn] = [languages[ending], BUILT_IN[ending]];
    if (chosen) return chosen;
    if (builtIn) return this.workingToolchain(builtIn);
    if (IS_WINDOWS ? ['.exe', '.cmd', '.bat'].includes(ending) : (file.mode & 0o111) !== 0) return EXECUTABLE;
    const known = listed(this.endings(languages), 'or');
    throw new UnknownLanguage(
      `Can't tell how to run ${basename(source)}. Expected an executable, or a name that ends in ${known}.`,
    );
  }

  private workingToolchain(language: BuiltInLanguage): Promise<Toolchain> {
    const toolchain = this.toolchains.get(language) ?? findToolchain(language);
    this.toolchains.set(language, toolchain);
    // The user may install the language and try again.
    toolchain.catch(() => this.toolchains.delete(language));
    return toolchain;
  }
}

async function findToolchain({ name, needs, toolchains }: BuiltInLanguage): Promise<Toolchain> {
  for (const toolchain of toolchains) {
    // A probe is quick, and its result is kept for later runs, so cancelling one run doesn't end it.
    const limits = { ...TOOL_LIMITS, signal: new AbortController().signal };
    const { probe } = toolchain;
    const probed = probe && (await execute(probe, { env: QUIET_DOTNET }, limits).catch(() => undefined));
    if (probed?.end === 'finished') return toolchain;
  }
  throw new UserError(`${name} is not installed. Install ${needs}, and put its folder on the PATH.`);
}

/** On Windows the temporary folder is below the user's name, and a compiler can't write to `C:\Users\Иван`. */
function makeScratchFolder(): string {
  const { SystemRoot } = process.env;
  try {
    if (IS_WINDOWS && SystemRoot !== undefined && NOT_ASCII.test(tmpdir()))
      return mkdtempSync(join(SystemRoot, 'Temp', 'wsp-run-'));
  } catch {
    // A school's machine may forbid that. The usual folder still serves a name that is in the code page.
  }
  return mkdtempSync(join(tmpdir(), 'wsp-run-'));
}

/**
 * For the build cache's key: the times and sizes of files that a compiler may also read, such as a Java helper class.
 */
function stampsOfSiblings(source: string): unknown[] {
  return readdirSync(dirname(source))
    .filter((name) => extname(name) === extname(source) && name !== basename(source))
    .map((name) => {
      const file = statSync(join(dirname(source), name), { throwIfNoEntry: false });
      return [name, file?.mtimeMs, file?.size];
    });
}

async function compile(
  { source, text, helpers }: { source: string; text: string; helpers: readonly string[] },
  toolchain: Toolchain,
  build: string,
  signal: AbortSignal,
): Promise<Program> {
  const [sourceName, ending] = [basename(source), extname(source)];
  const stem = basename(source, ending);
  const classes = ending === '.java' ? javaClasses(text) : {};
  // Judges ask for `public class Main` whatever the file is called, and javac refuses that.
  const isMisnamed = classes.public !== undefined && classes.public !== stem;
  const isUnopenable = IS_WINDOWS && toolchain.compile !== undefined && NOT_ASCII.test(sourceName);
  const needsCopy = isMisnamed || isUnopenable || toolchain.needsCopy === true;
  const copy = needsCopy ? join(build, `${classes.public ?? 'solution'}${ending}`) : undefined;
  if (copy !== undefined) writeFileSync(copy, readFileSync(source));
  for (const [index, helper] of toolchain.needsCopy ? helpers.entries() : [])
    writeFileSync(join(build, `${index}-${basename(helper)}`), readFileSync(helper));
  for (const [name, content] of Object.entries(toolchain.files ?? {})) {
    mkdirSync(dirname(join(build, name)), { recursive: true });
    writeFileSync(join(build, name), content);
  }

  const mainClass = classes.main ?? stem;
  const values = {
    source: copy ?? source,
    name: copy ?? `./${sourceName}`,
    program: join(build, IS_WINDOWS ? 'solution.exe' : 'solution'),
    build,
    class: mainClass,
    packageRoot: join('.', ...mainClass.split('.').slice(1).fill('..')),
  };
  const program = { command: fillIn(toolchain.run, values), cwd: dirname(source), sourceName, copy };
  if (!toolchain.compile) return program;

  // gcc's own temporary files need a plain path too.
  const env = { TMP: build, TEMP: build, ...QUIET_DOTNET };
  const limits = { ...TOOL_LIMITS, signal };
  const helperNames = helpers.map((helper) => `./${relative(program.cwd, helper)}`);
  const command = fillIn(toolchain.compile, values).flatMap((part) =>
    part === values.name ? [part, ...helperNames] : part,
  );
  const { end, output, errors } = await execute(command, { cwd: program.cwd, env }, limits);
  if (end === 'finished') return program;
  const report = end === 'timeout' ? `The compiler took over ${limits.seconds} seconds.\n` : output + errors;
  throw new CompileError(sourceName, withSourceName(report, program));
}

/** A compiler's error and a stack trace name the copy, but the user knows only the source. */
function withSourceName(errors: string, { sourceName = '', copy }: Program): string {
  if (copy === undefined) return errors;
  return errors
    .split(copy)
    .map((part) => part.split(`(${basename(copy)}:`).join(`(${sourceName}:`))
    .join(sourceName);
}

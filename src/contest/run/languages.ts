/** How to compile and run a solution in each language, as a judge would, with whatever tools the student's machine has. */

/** The setting `wsp.languages` has this form. Each command is a program and its arguments, so no shell reads a name. */
export interface Language {
  readonly compile?: readonly string[];
  readonly run: readonly string[];
}

/** The key is a source file's ending, with its dot. */
export type Languages = Readonly<Partial<Record<string, Language>>>;

/** One of several ways to run a language. */
export interface Toolchain extends Language {
  /** Succeeds only if the tools really work. Windows and macOS ship stubs that just offer to install them. */
  readonly probe?: readonly string[];
  /** Files to write before compiling, keyed by their paths in the build folder. */
  readonly files?: Readonly<Record<string, string>>;
  /** The compiler takes the source from the build folder. */
  readonly needsCopy?: boolean;
  /** It can compile a program of several source files. They follow `{name}`, or are copied if it `needsCopy`. */
  readonly takesHelpers?: boolean;
}

export interface BuiltInLanguage {
  readonly name: string;
  /** What to install, if no toolchain works. */
  readonly needs: string;
  /** The first whose probe succeeds is used. */
  readonly toolchains: readonly Toolchain[];
}

/** What `{source}` and the others stand for in a command. */
export interface Placeholders {
  /** The source file's whole path. */
  readonly source: string;
  /** Its path from its own folder, where the compiler runs. On Windows, gcc and javac can't open a path such as `C:\Иван`. */
  readonly name: string;
  /** Where a compiler may write an executable. */
  readonly program: string;
  /** An empty folder for the compiler. */
  readonly build: string;
  /** Java's main class. */
  readonly class: string;
  /** The folder that Java's packages start from, from the source's folder. */
  readonly packageRoot: string;
}

/** A judge lifts the limit on the stack, which is otherwise 1 MB on Windows and 8 MB elsewhere. */
const STACK_BYTES = 256 * 1024 * 1024;

/** GCC before 10 knows C++20 only by its draft name, and students on Windows still have GCC 5 and 6. */
const CPP_STANDARDS = ['gnu++20', 'gnu++2a', 'gnu++17', 'gnu++14'];

/** A stand-in for GCC's `<bits/stdc++.h>`, which most contest programs include and Clang's library on a Mac lacks. */
const ALL_CPP_HEADERS =
  `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdarg cstddef cstdint cstdio
  cstdlib cstring ctime deque exception forward_list fstream functional initializer_list iomanip iostream iterator limits list map
  memory numeric queue random regex set sstream stack stdexcept string tuple type_traits unordered_map unordered_set utility
  valarray vector any bit optional ranges span string_view variant`
    .split(/\s+/)
    .map((header) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif\n`)
    .join('');

/**
 * The project file for a C# solution. It targets the installed SDK's own framework, so nothing has to be downloaded. With
 * the invariant culture, numbers print as on a judge in any country. `PredefinedCulturesOnly` keeps `new
 * CultureInfo("en-US")` from throwing under it.
 */
const CSHARP_PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(NETCoreAppMaximumVersion)</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <DefineConstants>$(DefineConstants);ONLINE_JUDGE</DefineConstants>
    <UseAppHost>false</UseAppHost>
    <UseSharedCompilation>false</UseSharedCompilation>
    <InvariantGlobalization>true</InvariantGlobalization>
    <PredefinedCulturesOnly>false</PredefinedCulturesOnly>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <GenerateAssemblyInfo>false</GenerateAssemblyInfo>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
</Project>
`;

/** `platform` is Node's name for it: `win32`, `darwin` or `linux`. */
export function builtInLanguages(platform: string): Readonly<Partial<Record<string, BuiltInLanguage>>> {
  const isWindows = platform === 'win32';
  // If the hard limit is lower, as it is on macOS, the stack is raised to that.
  const liftStackLimit = `ulimit -s ${STACK_BYTES / 1024} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`;
  const withLargeStack = (...command: string[]): string[] =>
    isWindows ? command : ['sh', '-c', liftStackLimit, 'sh', ...command];
  // Without `-static`, Windows may load another program's libstdc++-6.dll.
  const linking = isWindows ? ['-static', `-Wl,--stack,${STACK_BYTES}`] : [];
  const gccFlags = ['-O2', '-DONLINE_JUDGE', '-iquote', '.', ...linking, '-o', '{program}', '{name}'];

  const c = {
    name: 'C',
    needs: 'gcc or clang',
    toolchains: ['gcc', 'clang'].map((compiler) => ({
      probe: [compiler, '--version'],
      compile: [compiler, ...gccFlags, '-lm'],
      takesHelpers: true,
      run: withLargeStack('{program}'),
    })),
  };
  const cpp = {
    name: 'C++',
    needs: 'g++ or clang++',
    toolchains: ['g++', 'clang++'].flatMap((compiler) =>
      CPP_STANDARDS.map((standard) => ({
        probe: [compiler, `-std=${standard}`, '-E', '-x', 'c++', '-'],
        files: { 'include/bits/stdc++.h': ALL_CPP_HEADERS },
        compile: [compiler, `-std=${standard}`, '-idirafter', '{build}/include', ...gccFlags],
        takesHelpers: true,
        run: withLargeStack('{program}'),
      })),
    ),
  };
  const python = {
    name: 'Python',
    needs: 'Python 3',
    toolchains: (isWindows ? [['python'], ['py', '-3'], ['python3']] : [['python3'], ['python']]).map(
      (start) => ({
        probe: [...start, '-c', 'import sys; sys.exit(sys.version_info[0] < 3)'],
        // `-X utf8` keeps Windows from printing in its code page, and `-B` leaves no __pycache__ behind.
        run: withLargeStack(...start, '-X', 'utf8', '-B', '{source}'),
      }),
    ),
  };
  const javaProperties = ['-DONLINE_JUDGE=true', '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8'];
  const java = {
    name: 'Java',
    needs: 'a JDK, which has javac',
    toolchains: [
      {
        probe: ['javac', '-version'],
        compile: ['javac', '-encoding', 'UTF-8', '-sourcepath', '{packageRoot}', '-d', '{build}', '{name}'],
        run: ['java', '-Xss64m', ...javaProperties, '-cp', '{build}', '{class}'],
      },
    ],
  };
  const quietBuild = ['--nologo', '--verbosity', 'quiet', '-nodeReuse:false', '-clp:NoSummary'];
  const csharp = {
    name: 'C#',
    needs: 'the .NET SDK or Mono',
    toolchains: [
      {
        // With only the runtime installed, this fails.
        probe: ['dotnet', '--version'],
        files: {
          'solution.csproj': CSHARP_PROJECT,
          'nuget.config': '<configuration><packageSources><clear /></packageSources></configuration>\n',
        },
        needsCopy: true,
        takesHelpers: true,
        compile: [
          'dotnet',
          'build',
          '{build}/solution.csproj',
          '-c',
          'Release',
          '-o',
          '{build}/out',
          ...quietBuild,
        ],
        run: withLargeStack('dotnet', '{build}/out/solution.dll'),
      },
      {
        probe: ['mcs', '--version'],
        compile: [
          'mcs',
          '-optimize+',
          '-debug',
          '-unsafe',
          '-reference:System.Numerics',
          '-define:ONLINE_JUDGE',
          '-out:{build}/solution.exe',
          '{name}',
        ],
        takesHelpers: true,
        run: withLargeStack('mono', '--debug', '{build}/solution.exe'),
      },
    ],
  };
  const rust = {
    name: 'Rust',
    needs: 'rustc',
    toolchains: [
      {
        probe: ['rustc', '--version'],
        compile: [
          'rustc',
          '-O',
          '--edition',
          '2021',
          '--crate-name',
          'solution',
          '-o',
          '{program}',
          '{name}',
        ],
        run: withLargeStack('{program}'),
      },
    ],
  };
  const javascript = {
    name: 'JavaScript',
    needs: 'Node.js',
    toolchains: [{ probe: ['node', '--version'], run: ['node', '{source}'] }],
  };
  return {
    '.c': c,
    '.cc': cpp,
    '.cpp': cpp,
    '.cxx': cpp,
    '.c++': cpp,
    '.cs': csharp,
    '.java': java,
    '.js': javascript,
    '.cjs': javascript,
    '.mjs': javascript,
    '.py': python,
    '.rs': rust,
  };
}

export function fillIn(command: readonly string[], values: Placeholders): string[] {
  const placeholder = /\{(source|name|program|build|class|packageRoot)\}/g;
  return command.map((part) => part.replace(placeholder, (_, name: keyof Placeholders) => values[name]));
}

/** Whether a source may use files in other folders: a local `#include`, a Rust module, or a Java package of its own. */
export function mayUseOtherFiles(source: string): boolean {
  return /^\s*(?:#\s*include\s*"|(?:pub\s+)?mod\s+\w+\s*;|import\s+(?!(?:static\s+)?javax?\.))/m.test(source);
}

/** Finds the top-level class that has `main`, with its package, and the public class, whose name the file must have. */
export function javaClasses(source: string): { readonly main?: string; readonly public?: string } {
  const code = source.replace(
    /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    ' ',
  );
  const prefix = /\bpackage\s+([\w.]+)/.exec(code)?.[1].concat('.') ?? '';
  const marks =
    /[{}]|\bvoid\s+main\s*\(|\b(public\s+(?:\w+\s+)*?)?(?:class|record|enum|interface)\s+([\p{L}\w$]+)/gu;
  const found: { main?: string; public?: string } = {};
  let depth = 0;
  let current = '';
  for (const mark of code.matchAll(marks)) {
    if (mark[0] === '{' || mark[0] === '}') depth += mark[0] === '{' ? 1 : -1;
    else if (mark[0].startsWith('void')) found.main ??= depth === 1 ? prefix + current : undefined;
    else if (depth === 0) {
      current = mark[2];
      if (mark[1]) found.public = current;
    }
  }
  return found;
}

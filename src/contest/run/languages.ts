/** How to run one language's source file. Each command is a program and its arguments, so no shell reads a name. */
export interface Language {
  readonly compile?: readonly string[];
  readonly run: readonly string[];
}

/** By the file's ending, with its dot. */
export type Languages = Readonly<Partial<Record<string, Language>>>;

/** What `{source}` and the others stand for in a command. */
export interface Placeholders {
  readonly source: string;
  /** Where a compiler may write an executable. */
  readonly program: string;
  /** An empty folder for the compiler. */
  readonly build: string;
  /** Java's main class. */
  readonly class: string;
}

const C = { compile: ['gcc', '-O2', '-o', '{program}', '{source}', '-lm'], run: ['{program}'] };
const CPP = { compile: ['g++', '-O2', '-std=gnu++20', '-o', '{program}', '{source}'], run: ['{program}'] };
const JAVASCRIPT = { run: ['node', '{source}'] };

export function builtInLanguages(isWindows: boolean): Languages {
  return {
    '.c': C,
    '.cc': CPP,
    '.cpp': CPP,
    '.cxx': CPP,
    '.c++': CPP,
    // On Windows, `python3` only opens the Store.
    '.py': { run: [isWindows ? 'python' : 'python3', '{source}'] },
    '.java': {
      compile: ['javac', '-encoding', 'UTF-8', '-d', '{build}', '{source}'],
      run: ['java', '-Xss64m', '-cp', '{build}', '{class}'],
    },
    '.js': JAVASCRIPT,
    '.cjs': JAVASCRIPT,
    '.mjs': JAVASCRIPT,
  };
}

export function fillIn(command: readonly string[], values: Placeholders): string[] {
  const placeholder = /\{(source|program|build|class)\}/g;
  return command.map((part) => part.replace(placeholder, (_, name: keyof Placeholders) => values[name]));
}

/** The top-level class that has `main`, with its package, and the public one, whose name the file must have. */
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

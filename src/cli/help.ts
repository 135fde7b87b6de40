/** What `--help` says besides the options: how the subcommands differ, and examples. Usage errors are worded here too. */
import type { Command } from 'commander';

const INTRODUCTION =
  "Check, solve and make word searches, above all the contest kind, whose words wrap around the edges of the grid. A wsp.json file sets any other contest's rules.";

interface SubcommandHelp {
  /** One line in the list of subcommands. */
  readonly summary: string;
  readonly examples: readonly string[];
}

const GROUPS: Readonly<Record<string, Readonly<Partial<Record<string, SubcommandHelp>>>>> = {
  'Read a puzzle:': {
    solve: {
      summary: 'say where each listed word is',
      examples: ['sample.wsp', 'grid.txt --words list.txt --wrap off'],
    },
    check: { summary: 'find the mistakes in an input file', examples: ['sample.wsp', '--strict data'] },
    find: { summary: 'list every dictionary word in a grid', examples: ['sample.wsp --min 4'] },
  },
  'Try a solution:': {
    test: {
      summary: 'run a program on your inputs, and judge it',
      examples: ['data solution.py', 'data --solution class --csv'],
    },
    stress: {
      summary: 'run it on random inputs, to find a small one that it fails',
      examples: ['--solution solution.py -o small.in'],
    },
    judge: { summary: 'judge an output that is already in a file', examples: ['1.in 1.out --tokens'] },
  },
  'Set a contest:': {
    answers: { summary: 'write the right output beside each input', examples: ['data', '--check data'] },
    coverage: { summary: 'say which edge cases the inputs miss', examples: ['data'] },
    package: { summary: "make a judge's package, with data and solutions", examples: ['hiddencities'] },
  },
  'Make and print puzzles:': {
    generate: {
      summary: 'make puzzles from a word list, or contest test data',
      examples: ['words.txt --level easy --count 30 -o class.wsp', '--contest -o data/secret/1.in'],
    },
    export: {
      summary: 'write puzzles as PDF, HTML, SVG or another layout',
      examples: ['class.wsp --answers -o class.pdf', 'pasted.txt --to contest'],
    },
  },
};

/** Call this after the subcommands have been added. They are listed in the order in which they were added. */
export function addHelp(program: Command): void {
  program
    .description(INTRODUCTION)
    .commandsGroup('Learn more:')
    .helpCommand('help [subcommand]', 'explain a subcommand, with examples')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('after', examplesText(['solve sample.wsp', 'test data solution.py', 'help test']));
  for (const command of program.commands) {
    const name = command.name();
    for (const [heading, { [name]: help }] of Object.entries(GROUPS)) {
      if (!help) continue;
      const examples = examplesText(help.examples.map((example) => `${name} ${example}`));
      command.helpGroup(heading).summary(help.summary).addHelpText('after', examples);
    }
  }
}

/** Rewords Commander's message in our style: `error: unknown option '--x'` becomes `wsp: Unknown option '--x'.` */
export function usageError(message: string): string {
  const [first, ...rest] = message
    .replace(/^error: /, '')
    .trimEnd()
    .split('\n');
  const sentence = first
    .replace(/^option '(?:-\w, )?(\S+?),?(?: [^']*)?' argument ('.*') is invalid\./, "$1 can't be $2.")
    .replace(/^missing required argument '(.*)'$/, 'Expected the $1')
    .replace(/^./, (letter) => letter.toUpperCase())
    .replace(/[^.]$/, '$&.');
  return `wsp: ${[sentence, ...rest.map((line) => line.replace(/^\((.*)\)$/, '$1'))].join(' ')}\n`;
}

function examplesText(lines: readonly string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  wsp ${line}`).join('\n')}`;
}

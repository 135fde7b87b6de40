import assert from 'node:assert/strict';
import { join } from 'node:path';
import { blamedLine } from '../../../src/contest/run/test-result';
import { Runner } from '../../../src/runner/runner';
import { QUOTED_ANSWER, SMALL_ANSWER } from '../support/programs';
import { scratchFile, scratchFolder } from '../support/run-wsp';

describe('Runner', () => {
  const runner = new Runner();
  const { signal } = new AbortController();
  after(() => runner.dispose());

  const run = async (folder, files) => {
    const program = await runner.build(join(scratchFolder(folder, files), Object.keys(files)[0]), signal);
    return runner.run(program, '', { seconds: 60, signal });
  };

  for (const [language, name, source] of [
    [
      'C#',
      'my sol.cs',
      `class P { static void Main() {\n#if ONLINE_JUDGE\nSystem.Console.Write(${QUOTED_ANSWER});\n#endif\n} }`,
    ],
    [
      'C# that names a culture, and uses a pointer, a BigInteger and a deep recursion',
      'deep.cs',
      `class P {
        static int Depth(int left) { return left == 0 ? 0 : Depth(left - 1) % left + 1; }
        static unsafe void Main() {
          int depth = Depth(1000000);
          new System.Numerics.BigInteger(*&depth).ToString(new System.Globalization.CultureInfo("en-US"));
          System.Console.Write(${QUOTED_ANSWER});
        }
      }`,
    ],
    ['Rust', 'my sol.rs', `fn main() { print!(${QUOTED_ANSWER}); }`],
  ]) {
    it(`compiles and runs ${language}`, async () =>
      assert.equal((await run(language, { [name]: source })).output, SMALL_ANSWER));
  }

  it('compiles a C# program with the helpers that it needs', async () => {
    const folder = scratchFolder('project', {
      'Program.cs': 'class P { static void Main() { Grid.Say(); } }',
      'Model/Grid.cs': 'class Grid { public static void Say() { System.Console.Write("grid"); } }',
    });
    const program = await runner.build(join(folder, 'Program.cs'), signal, {}, [
      join(folder, 'Model/Grid.cs'),
    ]);
    assert.equal((await runner.run(program, '', { seconds: 60, signal })).output, 'grid');
  });

  it("compiles a Java helper again when it changes, and names the user's file in a stack trace", async () => {
    const main =
      'package app;\npublic class Main {\npublic static void main(String[] a) { Helper.say(); throw new Error(); } }';
    const helper = (text) =>
      `package app; class Helper { static void say() { System.out.print("${text}"); } }`;
    const first = await run('java/app', { 'sol.java': main, 'Helper.java': helper('one') });
    const second = await run('java/app', { 'sol.java': main, 'Helper.java': helper('and two') });
    assert.deepEqual(
      [first.output, second.output, blamedLine(second.errors, 'sol.java')],
      ['one', 'and two', 2],
    );
  });

  for (const [name, source] of Object.entries({
    'late.c': '#warning early\nint main() {\noops; }',
    'late.cs': '#warning early\nclass P { static void Main() {\noops(); } }',
    'late.rs': 'fn main() {\nlet _a = (1);\noops(); }',
    'late.py': 'x = 1\nif x:\nprint(x)',
  })) {
    it(`fails to compile ${name}, at the line of its error`, () =>
      assert.rejects(run('errors', { [name]: source }), ({ message, output }) => {
        assert.deepEqual([message, blamedLine(output, name)], [`${name} does not compile.`, 2], output);
        return true;
      }));
  }

  it('names a missing compiler', async () => {
    const languages = { '.zz': { compile: ['no-such-compiler', '{source}'], run: ['{program}'] } };
    await assert.rejects(
      runner.build(scratchFile('a.zz', ''), signal, languages),
      /Can't find no-such-compiler\./,
    );
  });

  it('compiles again only after a change', async () => {
    const build = (source) => runner.build(scratchFile('b.c', source), signal);
    const first = await build('int main() {}');
    assert.equal(await build('int main() {}'), first);
    assert.notDeepEqual(await build('int main() { return 1; }'), first);
  });
});

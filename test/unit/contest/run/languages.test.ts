import assert from 'node:assert/strict';
import { fillIn, javaClasses } from '../../../../src/contest/run/languages';

describe("a language's commands", () => {
  it('take a name as it is, even one that looks like a placeholder', () => {
    const values = { source: '$& {program}.c', program: 'p', build: 'b', class: 'C' };
    assert.deepEqual(fillIn(['cc', '-o{program}', '{source}'], values), ['cc', '-op', '$& {program}.c']);
  });

  it("find Java's main class among others, comments and strings", () => {
    const source = `package a.b; // class Old {
      class Reader { String open = "{"; char c = '{'; }
      public final class Main { static class Inner {} public static void main(String[] args) {} }`;
    assert.deepEqual(javaClasses(source), { main: 'a.b.Main', public: 'Main' });
  });
});

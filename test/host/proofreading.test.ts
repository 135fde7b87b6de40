import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  actionsOnLine,
  closeEditors,
  replaceLine,
  run,
  showFile,
  whenProblemsAre,
  wholeOf,
} from './support/editor';
import { INPUT as CONTEST } from './support/small-contest';

const AT_WORD = new vscode.Position(6, 1);
const cellOf = ({ start }) => `${start.line}:${start.character}`;

describe('proofreading', () => {
  const changed = new Set();
  const setting = (name, value) => {
    changed.add(name);
    return vscode.workspace.getConfiguration('wsp').update(name, value, vscode.ConfigurationTarget.Global);
  };
  before(closeEditors);
  afterEach(async () => {
    for (const name of changed) await setting(name, undefined);
    changed.clear();
    await closeEditors();
  });

  it('fixes a count in one step that can be undone', async () => {
    const broken = CONTEST.replace('\n2\n', '\n3\n');
    const document = await showFile('count.wsp', broken);
    await whenProblemsAre(document.uri, ['6 word-count']);
    const [fix] = await actionsOnLine(document, 5);
    await vscode.workspace.applyEdit(fix.edit);
    assert.equal(document.getText(), CONTEST);
    await run('undo');
    assert.equal(document.getText(), broken);
  });

  for (const [where, copies] of [
    ['in place', 1],
    ['in a worker', 100],
  ]) {
    it(`puts back a deleted row as it was, in a file that is analysed ${where}`, async () => {
      const clean = `${copies + 1}\n${CONTEST.slice(2).replace('WORD', 'word')}${'3 7\nUCFAEHT\nKNIGHTS\nCODETRY\n1\nAGE\n'.repeat(copies)}`;
      const document = await showFile(`row-${copies}.wsp`, clean);
      // The warning in the first puzzle shows that this version has been analysed.
      await whenProblemsAre(document.uri, ['7 lower-case']);
      const edit = new vscode.WorkspaceEdit();
      edit.delete(document.uri, document.lineAt(10).rangeIncludingLineBreak);
      await vscode.workspace.applyEdit(edit);
      await whenProblemsAre(document.uri, ['11 row-count', '7 lower-case']);
      const [fix] = await actionsOnLine(document, 10);
      assert.equal(fix.title, 'Put back the line "KNIGHTS"');
      await vscode.workspace.applyEdit(fix.edit);
      assert.equal(document.getText(), clean);
    });
  }

  it('offers a shuffle for a word that has no room', async () => {
    const document = await showFile('full.wsp', 'C A T\nO X E\nW I N\n\ncat\ncow\nten\nwin\nrhinoceros\n');
    await whenProblemsAre(document.uri, ['9 word-not-found']);
    const [{ command }] = await actionsOnLine(document, 8);
    assert.deepEqual([command.command, command.arguments[0].index], ['wsp.shuffle', 0]);
  });

  it('fixes all that is safe, as a source action and from the light bulb', async () => {
    const document = await showFile('all.wsp', CONTEST.replace('ABCE', 'abce').replace('WORD', 'word'));
    const fromBulb = (await actionsOnLine(document, 3)).find(({ title }) => title.includes('every safe fix'));
    await vscode.workspace.applyEdit(fromBulb.edit);
    assert.equal(document.getText(), CONTEST);
    await run('undo');
    await whenProblemsAre(document.uri, ['4 lower-case', '7 lower-case']);
    await run('editor.action.fixAll');
    await whenProblemsAre(document.uri, []);
    assert.equal(document.getText(), CONTEST);
  });

  it('drops the problems of a file that is closed without saving', async () => {
    const document = await showFile('dropped.wsp', CONTEST.replace('DBG', 'dbg'));
    await replaceLine(document, 6, 'word');
    await whenProblemsAre(document.uri, ['7 lower-case', '8 lower-case']);
    await run('workbench.action.closeAllEditors');
    await whenProblemsAre(document.uri, []);
  });

  it("hints at each word's answer, unless that is switched off", async () => {
    const document = await showFile('hints.wsp', CONTEST);
    const labels = async () =>
      (await run('vscode.executeInlayHintProvider', document.uri, wholeOf(document))).map(
        ({ label }) => label,
      );
    assert.deepEqual(await labels(), ['R 1 3 · wraps once', 'D 1 2']);
    await setting('inlayHints', false);
    assert.deepEqual(await labels(), []);
  });

  it("highlights a word's cells, and goes to the first", async () => {
    const { uri } = await showFile('cells.wsp', CONTEST);
    const highlights = await run('vscode.executeDocumentHighlights', uri, AT_WORD);
    assert.deepEqual(
      highlights.map(({ range }) => cellOf(range)),
      ['2:2', '2:3', '2:0', '2:1', '6:0'],
    );
    const [definition] = await run('vscode.executeDefinitionProvider', uri, AT_WORD);
    assert.equal(cellOf(definition.targetRange), '2:2');
  });

  it('explains a word and a cell on hover', async () => {
    const { uri } = await showFile('hover.wsp', CONTEST);
    const hover = async (at) => (await run('vscode.executeHoverProvider', uri, at))[0].contents[0].value;
    assert.match(await hover(AT_WORD), /^\*\*WORD\*\* runs right from row 1, column 3, wrapping once/);
    assert.match(await hover(new vscode.Position(2, 1)), /row 1, column 2\n\n- WORD, .*\n- DBG, down/);
  });

  it('outlines and folds puzzles and their words', async () => {
    const { uri } = await showFile('outline.wsp', CONTEST);
    const [puzzle] = await run('vscode.executeDocumentSymbolProvider', uri);
    assert.deepEqual(
      [puzzle, ...puzzle.children].map(({ name }) => name),
      ['Puzzle 1', 'WORD', 'DBG'],
    );
    const folds = await run('vscode.executeFoldingRangeProvider', uri);
    assert.deepEqual(
      folds.map(({ start, end }) => `${start}-${end}`),
      ['1-7', '5-7'],
    );
  });

  it('completes the names and the values of directives', async () => {
    const { uri } = await showFile('complete.wsp', '@w\n@wrap \n');
    const labelsAt = async (line, column) =>
      (await run('vscode.executeCompletionItemProvider', uri, new vscode.Position(line, column))).items
        .filter(({ kind }) => kind !== vscode.CompletionItemKind.Snippet)
        .map(({ label }) => label.label);
    assert.ok((await labelsAt(0, 2)).includes('@wrap'));
    assert.deepEqual(await labelsAt(1, 6), ['on', 'off', 'once']);
  });

  for (const name of ['Contest input', 'Dash puzzle', 'Plain puzzle']) {
    it(`inserts the snippet "${name}", whose words are all found`, async () => {
      const document = await showFile('snippet.wsp', '');
      await run('editor.action.insertSnippet', { langId: 'wsp', name });
      const [{ detail }] = await run('vscode.executeDocumentSymbolProvider', document.uri);
      assert.match(detail, / (\d) of \1 found$/);
    });
  }

  it('formats a file until strict mode accepts it, line ends too, in one step', async () => {
    await setting('strict', true);
    const untidy = CONTEST.replace('3 4', '3  4 ').replaceAll('\n', '\r\n').trimEnd();
    const document = await showFile('untidy.wsp', untidy);
    await run('editor.action.formatDocument');
    assert.equal(document.getText(), CONTEST);
    await run('undo');
    assert.equal(document.getText(), untidy);
  });

  it('changes the line ends with a quick fix', async () => {
    await setting('strict', true);
    const document = await showFile('windows.wsp', CONTEST.replaceAll('\n', '\r\n'));
    await whenProblemsAre(document.uri, ['1 not-strict']);
    await run('editor.action.fixAll');
    await whenProblemsAre(document.uri, []);
    assert.equal(document.getText(), CONTEST);
  });

  it('sees a byte order mark once strict mode is on', async () => {
    const document = await showFile('marked.wsp', `\ufeff${CONTEST}`);
    await setting('strict', true);
    const [{ message }] = await whenProblemsAre(document.uri, ['1 not-strict']);
    assert.match(message, /byte order mark/);
  });

  it('sees a few CRs among the LFs in strict mode, until the file is saved', async () => {
    await setting('strict', true);
    const document = await showFile('mixed.wsp', CONTEST.replace('ABCE', 'ABCE\r'));
    const [{ message }] = await whenProblemsAre(document.uri, ['1 not-strict']);
    assert.match(message, /carriage return/);
    await run('workbench.action.files.save');
    await whenProblemsAre(document.uri, []);
  });

  it('flags an extra blocked word only when asked to', async () => {
    const { uri } = await showFile('blocked.wsp', CONTEST);
    await setting('blockedWords', ['abce']);
    assert.deepEqual(vscode.languages.getDiagnostics(uri), []);
    await setting('flagBlockedWords', true);
    await whenProblemsAre(uri, ['4 blocked-word']);
  });

  it('keeps the answers back while the puzzle is played', async () => {
    const document = await showFile('played.wsp', CONTEST);
    const { uri } = document;
    const clues = async () =>
      [
        await run('vscode.executeInlayHintProvider', uri, wholeOf(document)),
        await run('vscode.executeDocumentHighlights', uri, AT_WORD),
        await run('vscode.executeHoverProvider', uri, AT_WORD),
        await run('vscode.executeDefinitionProvider', uri, AT_WORD),
        (await run('vscode.executeDocumentSymbolProvider', uri))[0].children[0].detail,
      ].filter((clue) => clue?.length > 0).length;
    assert.equal(await clues(), 5);
    await run('wsp.play', uri);
    assert.equal(await clues(), 0);
    await closeEditors();
    assert.equal(await clues(), 5);
  });

  it('converts in place, and leaves a file alone that the layout cannot hold', async () => {
    const document = await showFile('convert.wsp', CONTEST);
    await run('wsp.convert', document.uri, 'dash');
    assert.match(document.getText(), /^@wrap on\nRDWO-ABCE-FGHI\nWORD, ?DBG\n$/i);
    const phrase = 'ICETEA\nTXQZJK\n@words\nice tea\nit\n';
    const refused = await showFile('phrase.wsp', phrase);
    await run('wsp.convert', refused.uri, 'contest');
    assert.equal(refused.getText(), phrase);
  });
});

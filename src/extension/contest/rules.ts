/** The commands that make and open a contest's `wsp.json`, and the problems of that file itself. */
import * as vscode from 'vscode';
import { CONTEST_TEMPLATES, writeRules } from '../../contest/contest-templates';
import { UserError } from '../../core/user-error';
import { readRules, RULES_FILE_NAME, spanOfKey } from '../../format/rules-file';
import { registerCommands, type Command, type CommandContext } from '../command';
import { mayExist, writeNewFile } from '../documents/disk';
import { LANGUAGE, openDocument, rangeOf } from '../documents/documents';
import { folderOnDisk } from '../documents/rules-files';
import { fileNameOf, folderOf } from '../documents/workspace';
import { asPlainText } from '../failures';
import { pickFolder } from '../files/dialogs';
import { codeLinkedTo } from '../providers/diagnostics';

const FIRST_INPUT = 'data/sample/example.in';

export function registerRulesFiles(context: CommandContext): vscode.Disposable {
  const problems = vscode.languages.createDiagnosticCollection(`${LANGUAGE} rules`);
  const check = (): void => {
    problems.clear();
    for (const document of vscode.workspace.textDocuments) {
      if (fileNameOf(document.uri) === RULES_FILE_NAME && document.uri.scheme !== 'git')
        problems.set(document.uri, problemsOfRules(document));
    }
  };
  check();
  return vscode.Disposable.from(
    problems,
    context.rules.onDidChange(check),
    context.workspace.onDidChangeTabs(check),
    registerCommands(context, {
      'wsp.newContest': newContest,
      'wsp.openRules': openRules,
      'wsp.writeRules': writeRulesBeside,
    }),
  );
}

const newContest: Command = async (_, argument) => {
  const parent = argument instanceof vscode.Uri ? argument : await askForParentFolder();
  if (!parent) return;
  const template = await vscode.window.showQuickPick(CONTEST_TEMPLATES, {
    title: 'New contest (1/2)',
    placeHolder: `Choose the rules to start from. You can change each of them in ${RULES_FILE_NAME}.`,
  });
  if (!template) return;

  const folderFor = (name: string): vscode.Uri => vscode.Uri.joinPath(parent, folderNameOf(name));
  const name = await vscode.window.showInputBox({
    title: 'New contest (2/2)',
    prompt: asPlainText(
      `What is the problem called? It gets a folder of that name in ${fileNameOf(parent)}.`,
    ),
    value: 'Word Search',
    validateInput: async (typed) => {
      if (typed.trim() === '') return 'Type a name, such as Hidden Cities.';
      return (await mayExist(folderFor(typed)))
        ? `${folderNameOf(typed)} is there already. Type another name.`
        : undefined;
    },
  });
  if (name === undefined) return;

  const [rules, input] = [RULES_FILE_NAME, FIRST_INPUT].map((path) =>
    vscode.Uri.joinPath(folderFor(name), path),
  );
  await vscode.workspace.fs.createDirectory(folderOf(input));
  await writeNewFile(rules, writeRules({ name: name.trim(), ...template.rules }));
  await writeNewFile(input, template.input);
  await vscode.window.showTextDocument(rules, { viewColumn: vscode.ViewColumn.One, preview: false });
  const document = await vscode.languages.setTextDocumentLanguage(await openDocument(input), LANGUAGE);
  await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Two, preview: false });
};

async function askForParentFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  return folders.length === 1 ? folders[0].uri : pickFolder({ title: 'Where Should the Contest Go?' });
}

/** Kattis takes only small letters and digits in a problem's folder name. */
function folderNameOf(name: string): string {
  return (
    name
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z0-9]/g, '') || 'wordsearch'
  );
}

const openRules: Command = async ({ targets, rules }, argument) => {
  const { uri } = targets.resolve(argument);
  const file = await rules.fileAbove(uri);
  if (!file)
    throw new UserError(`There is no ${RULES_FILE_NAME} in the folder of ${fileNameOf(uri)}, or above it.`);
  await vscode.window.showTextDocument(file, { viewColumn: vscode.ViewColumn.Beside });
};

/** The quick fix of `other-rules`: writes the rules that a file follows beside it. */
const writeRulesBeside: Command = async ({ targets }, argument) => {
  const { file } = targets.resolve(argument);
  const folder = folderOnDisk(file.uri);
  const text = await file.ask.rulesThatFit();
  if (!folder || text === undefined) return;
  const uri = vscode.Uri.joinPath(folder, RULES_FILE_NAME);
  await writeNewFile(uri, text);
  await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
};

/**
 * Finds what the JSON schema can't, since that checks each value alone: bounds in the wrong order, or rules that no
 * input could meet.
 */
function problemsOfRules(document: vscode.TextDocument): vscode.Diagnostic[] {
  const text = document.getText();
  const rules = readRules(text);
  if (!('message' in rules) || rules.key === '') return [];
  const diagnostic = new vscode.Diagnostic(rangeOf(document, spanOfKey(text, rules.key)), rules.message);
  diagnostic.source = LANGUAGE;
  diagnostic.code = codeLinkedTo('rules', 'problems', 'rules');
  return [diagnostic];
}

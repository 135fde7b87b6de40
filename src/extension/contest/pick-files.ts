/** Works out which input and which output to judge, and asks for the one that is not known. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { filesInTextTabs, isPuzzleDocument, LANGUAGE } from '../documents/documents';
import { fileNameOf, sameUri, stemOf } from '../documents/workspace';
import { withoutIcons } from '../failures';
import { folderNear } from '../files/dialogs';
import { REPORT_SCHEME } from '../files/report-files';
import { COVERAGE_SCHEME } from './coverage';

interface JudgedFiles {
  readonly input: vscode.Uri;
  readonly output: vscode.Uri;
}

type JudgedRole = keyof JudgedFiles;

interface FileItem extends vscode.QuickPickItem {
  readonly choose: () => PromiseLike<vscode.Uri | undefined>;
}

const OWN_SCHEMES = [COVERAGE_SCHEME, REPORT_SCHEME];

const QUESTIONS: Readonly<Record<JudgedRole, (other: string) => string>> = {
  input: (output) => `Which input is ${output} the output for?`,
  output: (input) => `Where is the program's output for ${input}?`,
};

/** Works out whether a file is the input or the output, and asks for the other one unless it is given. */
export async function pickFiles(known: vscode.Uri, given?: vscode.Uri): Promise<JudgedFiles | undefined> {
  await vscode.workspace.openTextDocument(known);
  const isInput = roleOf(known) === 'input';
  const other = given ?? (await pickOther(isInput ? 'output' : 'input', known));
  return other && (isInput ? { input: known, output: other } : { input: other, output: known });
}

/**
 * Guesses whether a file is an input or an output. It goes by the text if that is loaded, since contest files may have
 * any name.
 */
function roleOf(uri: vscode.Uri): JudgedRole {
  const document = vscode.workspace.textDocuments.find((open) => sameUri(open.uri, uri));
  const start = document?.getText(new vscode.Range(0, 0, 2, 1)) ?? '';
  if (/^\s*Word search puzzle #/i.test(start)) return 'output';
  const isInput =
    (document && isPuzzleDocument(document)) ||
    /\.(?:wsp|in)$/i.test(uri.path) ||
    /^\s*\d+\s*\n\s*\d+ +\d+\s/.test(start);
  return isInput ? 'input' : 'output';
}

async function pickOther(role: JudgedRole, known: vscode.Uri): Promise<vscode.Uri | undefined> {
  const files = [...(await filesWithSameStem(known)), ...filesInTextTabs()]
    .filter((uri, index, all) => all.findIndex((other) => sameUri(other, uri)) === index)
    .filter((uri) => !sameUri(uri, known) && !OWN_SCHEMES.includes(uri.scheme) && roleOf(uri) === role);
  // A setter's `.ans` is the right output, and seldom the one to judge.
  const isAnswers = ({ path }: vscode.Uri): boolean => path.endsWith('.ans');
  const choices: FileItem[] = [
    ...files.filter((uri) => !isAnswers(uri)).map(choiceOfFile),
    {
      label: 'Choose a file...',
      iconPath: new vscode.ThemeIcon('folder-opened'),
      choose: () => fromDialog(role, known),
    },
    {
      label: 'Use the clipboard',
      iconPath: new vscode.ThemeIcon('clippy'),
      choose: () => fromClipboard(role),
    },
    ...files.filter(isAnswers).map(choiceOfFile),
  ];
  const placeHolder = QUESTIONS[role](fileNameOf(known));
  return (await vscode.window.showQuickPick(choices, { placeHolder }))?.choose();
}

/** A file in a picker: its name, and its folder beside it. */
export function itemForFile(uri: vscode.Uri): vscode.QuickPickItem {
  const name = fileNameOf(uri);
  return {
    label: withoutIcons(name),
    description: withoutIcons(vscode.workspace.asRelativePath(uri).slice(0, -name.length)),
    iconPath: new vscode.ThemeIcon('file'),
  };
}

/** Lists the files beside this one that have the same stem, such as `03.out` for `03.in`. */
async function filesWithSameStem(uri: vscode.Uri): Promise<vscode.Uri[]> {
  if (uri.scheme === 'untitled') return [];
  const folder = vscode.Uri.joinPath(uri, '..');
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return entries
    .filter(([name, type]) => type & vscode.FileType.File && name.startsWith(`${stemOf(uri)}.`))
    .map(([name]) => vscode.Uri.joinPath(folder, name));
}

async function fromClipboard(role: JudgedRole): Promise<vscode.Uri> {
  const content = await vscode.env.clipboard.readText();
  if (content.trim() === '') throw new UserError(`The clipboard has no text. Copy the ${role} first.`);
  const language = role === 'input' ? LANGUAGE : 'plaintext';
  return (await vscode.workspace.openTextDocument({ language, content })).uri;
}

async function fromDialog(role: JudgedRole, near: vscode.Uri): Promise<vscode.Uri | undefined> {
  const options = { title: `Choose the ${role}`, openLabel: 'Judge', defaultUri: folderNear(near) };
  return (await vscode.window.showOpenDialog(options))?.at(0);
}

function choiceOfFile(uri: vscode.Uri): FileItem {
  return { ...itemForFile(uri), choose: () => Promise.resolve(uri) };
}

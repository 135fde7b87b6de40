import * as vscode from 'vscode';
import type { Hover } from '../../language/features/hover';
import { rangeOf, SELECTOR } from '../documents/documents';
import type { Services } from '../services';

/** `appendText` would do, but it turns spaces into ones that a line can't break at. */
function escaped(text: string): string {
  return text.replace(/[\\`*_{}[\]()#+!~<>&|$@]/g, '\\$&');
}

function markdownOf({ subject, text, items }: Hover): vscode.MarkdownString {
  const list = items.map((item) => `\n- ${escaped(item)}`).join('');
  return new vscode.MarkdownString(`**${escaped(subject)}** ${escaped(text)}\n${list}`.trimEnd());
}

export function registerHover({ store, hiddenAnswers }: Services): vscode.Disposable {
  return vscode.languages.registerHoverProvider(SELECTOR, {
    async provideHover(document, position) {
      const hidden = hiddenAnswers.indexIn(document.uri);
      const hover = await store.ask(document, 'hoverAt', document.offsetAt(position), hidden);
      return hover && new vscode.Hover(markdownOf(hover), rangeOf(document, hover.span));
    },
  });
}

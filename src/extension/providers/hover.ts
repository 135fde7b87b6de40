import * as vscode from 'vscode';
import type { Hover } from '../../language/features/hover';
import { SELECTOR } from '../documents/documents';
import type { Services } from '../services';
import { provide } from './provide';

/** `appendText` would do, but it turns spaces into ones that a line can't break at. */
function escaped(text: string): string {
  return text.replace(/[\\`*_{}[\]()#+!~<>&|$@]/g, '\\$&');
}

function markdownOf({ subject, text, items }: Hover): vscode.MarkdownString {
  const list = items.map((item) => `\n- ${escaped(item)}`).join('');
  return new vscode.MarkdownString(`**${escaped(subject)}** ${escaped(text)}\n${list}`.trimEnd());
}

export function registerHover(services: Services): vscode.Disposable {
  return vscode.languages.registerHoverProvider(SELECTOR, {
    provideHover: (document, position, token) =>
      provide(services, document, token, async ({ snapshot, hidden }) => {
        const hover = await snapshot.ask.hoverAt(document.offsetAt(position), hidden);
        return hover && new vscode.Hover(markdownOf(hover), snapshot.rangeOf(hover.span));
      }),
  });
}

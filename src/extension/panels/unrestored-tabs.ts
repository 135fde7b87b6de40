/** After a reload, a page's tab sleeps: it has no panel until it is shown. */
import * as vscode from 'vscode';

export function tabsOf(viewType: string): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) =>
    // VS Code puts a prefix of its own before the type.
    tabs.filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType)),
  );
}

/** A window has one page of each kind, so a new one takes the place of one that sleeps. */
export async function closeUnrestoredTab(viewType: string): Promise<void> {
  const tabs = tabsOf(viewType);
  if (tabs.length > 0) await vscode.window.tabGroups.close(tabs, true);
}

/** After a reload, a game's tab has no panel until it is shown. Its puzzle's answers must be hidden all the same. */
import * as vscode from 'vscode';
import type { Services } from '../services';

const LAST_PLAYED = 'lastPlayed';

interface LastPlayed {
  readonly uri: string;
  readonly index: number;
}

function tabsOf(viewType: string): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) =>
    // VS Code puts a prefix of its own before the type.
    tabs.filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType)),
  );
}

/** A window has one game, so a new one takes the place of one that sleeps. */
export async function closeSleepingTab(viewType: string): Promise<void> {
  await vscode.window.tabGroups.close(tabsOf(viewType), true);
}

export function hideAnswersOfSleepingTab(
  { context, hiddenAnswers }: Services,
  viewType: string,
  hasPanel: () => boolean,
): vscode.Disposable {
  function followTabs(): void {
    if (hasPanel()) return;
    const played =
      tabsOf(viewType).length > 0 ? context.workspaceState.get<LastPlayed>(LAST_PLAYED) : undefined;
    hiddenAnswers.set(played && { uri: vscode.Uri.parse(played.uri), index: played.index });
  }

  followTabs();
  return vscode.Disposable.from(
    vscode.window.tabGroups.onDidChangeTabs(followTabs),
    vscode.window.tabGroups.onDidChangeTabGroups(followTabs),
    hiddenAnswers.onDidChange((address) => {
      if (address) void context.workspaceState.update(LAST_PLAYED, { ...address, uri: String(address.uri) });
    }),
  );
}

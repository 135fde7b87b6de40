/** Set inside an editor's terminal, these would hand our window to that editor, or start Electron as Node. */
const OUTER_EDITOR = /^(VSCODE_|CODE_SERVER_|ELECTRON_RUN_AS_NODE$)/;

/** This process's environment, made fit for starting a VS Code of our own. */
export function withoutOuterEditor(): Record<string, string> {
  const environment: Record<string, string> = {};
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && !OUTER_EDITOR.test(name)) environment[name] = value;
  }
  return environment;
}

/** Each theme's id in the settings, and the classes that the workbench and a webview wear under it. */
export const THEMES = {
  light: { id: 'Default Light Modern', workbenchClass: 'vs', webviewKind: 'vscode-light' },
  dark: { id: 'Default Dark Modern', workbenchClass: 'vs-dark', webviewKind: 'vscode-dark' },
  'hc-dark': { id: 'Default High Contrast', workbenchClass: 'hc-black', webviewKind: 'vscode-high-contrast' },
  'hc-light': {
    id: 'Default High Contrast Light',
    workbenchClass: 'hc-light',
    webviewKind: 'vscode-high-contrast-light',
  },
} as const;

export type Theme = keyof typeof THEMES;

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of `src` may import besides itself. docs/architecture.md explains the table. */
const MAY_IMPORT = {
  core: [],
  format: ['core'],
  language: ['core', 'format'],
  contest: ['core', 'format', 'language'],
  render: ['core'],
  protocol: ['core', 'format', 'language', 'contest', 'render'],
  disk: [],
  runner: ['core', 'format', 'contest'],
  worker: ['core', 'format', 'language', 'contest', 'render', 'protocol'],
  extension: ['core', 'format', 'language', 'contest', 'render', 'protocol', 'worker'],
  webview: ['core', 'render', 'protocol'],
  cli: ['core', 'format', 'language', 'contest', 'render', 'disk', 'runner'],
};

function importRule(folder) {
  const others = Object.keys(MAY_IMPORT).filter((other) => other !== folder);
  const allowed = MAY_IMPORT[folder];
  const patterns = others
    .filter((other) => folder === 'protocol' || !allowed.includes(other))
    .map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      allowTypeImports: allowed.includes(other) || (folder === 'extension' && other === 'runner'),
      message: `See the import table in docs/architecture.md.`,
    }));
  if (folder !== 'extension') patterns.push({ regex: '^vscode$', message: 'Only the extension may.' });
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist', '.cache', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  Object.keys(MAY_IMPORT).map(importRule),
  {
    // `disk` and `runner` need Node, so only this entry point may import them. It hands them on as services.
    files: ['src/extension/node.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./(webview|cli)/', message: 'See docs/architecture.md.' }] },
      ],
    },
  },
  {
    files: ['src/format/layouts/*/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./(contest|dash|plain)/', message: 'No layout imports another.' }] },
      ],
    },
  },
  {
    files: ['src/language/checks/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./fixes/', message: 'Fixes import checks, and checks no fixes.' }] },
      ],
    },
  },
  {
    // These folders also run on the web.
    files: ['src/{extension,worker}/**/*.ts'],
    ignores: ['**/node.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require', '__dirname', 'setImmediate'],
    },
  },
);

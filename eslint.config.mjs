import { dirname, relative, resolve, sep } from 'node:path';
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

/** Inside a folder, each subfolder may import only those that are listed before it. One that is not listed may import none. */
const SIBLING_ORDER = {
  core: ['search', 'dictionary', 'generator', 'game'],
  format: ['text', 'problems', 'grid', 'list', 'layouts', 'edits', 'reports'],
  language: ['checks', 'fixes', 'edits', 'features', 'views'],
  contest: ['judge', 'data', 'run', 'package'],
  render: ['print', 'pdf'],
  extension: ['documents', 'files', 'providers', 'panels', 'library', 'commands', 'contest'],
  'extension/contest': ['data', 'testing'],
  webview: ['board', 'preview', 'game'],
};

const siblingImports = {
  create(context) {
    const foldersOf = (file) => relative(resolve(import.meta.dirname, 'src'), dirname(file)).split(sep);
    return {
      ImportDeclaration({ source }) {
        if (!source.value.startsWith('.')) return;
        const from = foldersOf(context.filename);
        const to = foldersOf(resolve(dirname(context.filename), source.value));
        const depth = from.findIndex((folder, index) => folder !== to[index]);
        if (depth < 1 || depth >= to.length) return;
        const order = SIBLING_ORDER[from.slice(0, depth).join('/')] ?? [];
        if (order.slice(0, Math.max(0, order.indexOf(from[depth]))).includes(to[depth])) return;
        const message = `${from[depth]} may not import ${to[depth]}. See SIBLING_ORDER in eslint.config.mjs.`;
        context.report({ node: source, message });
      },
    };
  },
};

export default defineConfig(
  { ignores: ['dist', '.cache', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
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
    files: ['src/**/*.{ts,tsx}'],
    plugins: { local: { rules: { 'sibling-imports': siblingImports } } },
    rules: { 'local/sibling-imports': 'error' },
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

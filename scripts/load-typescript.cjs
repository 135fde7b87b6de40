// Lets the tests and the benchmark require TypeScript files. `tsx` can too, but its code runs about a third slower than
// the bundles that ship: it wraps every closure in a call that records its name, and reads every import through a getter.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { transformSync } = require('esbuild');

const SOURCE = join(__dirname, '..', 'src');

process.setSourceMapsEnabled(true);

for (const loader of ['ts', 'tsx']) {
  require.extensions[`.${loader}`] = (module, path) => {
    const { code } = transformSync(readFileSync(path, 'utf8'), {
      loader,
      format: 'cjs',
      platform: 'node',
      target: 'node20',
      sourcefile: path,
      sourcemap: 'inline',
      sourcesContent: false,
      tsconfigRaw: { compilerOptions: { strict: true, jsx: 'react-jsx', jsxImportSource: 'preact' } },
    });
    // Under its real name, a failing `assert.ok` would quote the TypeScript at a position in the JavaScript.
    module._compile(code, `${path}.js`);
    // The source never reassigns an export, so a plain copy can replace esbuild's getters.
    if (path.startsWith(SOURCE)) module.exports = { ...module.exports };
  };
}

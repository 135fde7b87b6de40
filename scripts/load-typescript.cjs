// Lets mocha require TypeScript files. `tsx` can too, but it wraps every closure in a call that records its name,
// which makes the seeded sweeps about a third slower.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { transformSync } from 'esbuild';

process.setSourceMapsEnabled(true);

for (const loader of ['ts', 'tsx']) {
  createRequire(import.meta.url).extensions[`.${loader}`] = (module, path) => {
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
  };
}

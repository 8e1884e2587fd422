import { existsSync } from 'node:fs';
import { defineConfig } from 'tsup';

const ENTRY_POINTS = ['index', 'suite', 'runner', 'testing', 'bin'];

// Shared by every package. Output stays flat, so `../x` from src/*.ts and from dist/*.js is the same file.
export default defineConfig({
  entry: ENTRY_POINTS.map((name) => `src/${name}.ts`).filter((path) => existsSync(path)),
  format: 'esm',
  target: 'node20',
  clean: true,
  silent: true,
  // Without its prefix, node:test names a package on npm.
  removeNodeProtocol: false,
});

import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const SUPPORT = ['browser', 'fake-model'];
const TARGETS = readdirSync(new URL('packages', import.meta.url)).filter(
  (name) => name !== 'core' && !SUPPORT.includes(name),
);

/**
 * Imports point one way: cli → targets → support → core.
 * @param {string[]} packages
 * @param {string[]} forbidden
 * @returns {import('eslint').Linter.Config}
 */
function layer(packages, forbidden) {
  const patterns = [
    {
      regex: `^@recipkg-tests/(${forbidden.join('|')})(/|$)`,
      message: 'Imports point one way: cli → targets → support → core.',
    },
    {
      regex: '^(\\.\\./)+(packages/|apps/|[^./][^/]*/(src|dist)/)',
      message: 'Import another package by its name.',
    },
  ];
  return {
    files: packages.map((name) => `packages/${name}/**`).map((glob) => [glob, '**/*.{ts,js,mjs}']),
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** Inside core, each folder uses only those before it. */
const CORE_FOLDERS = ['model', 'system', 'drivers', 'cases', 'report', 'engine', 'fronts'];

/** @type {import('eslint').Linter.Config[]} */
const coreFolders = CORE_FOLDERS.map((folder, index) => {
  const later = [...CORE_FOLDERS.slice(index + 1).map((name) => `${name}/`), '(index|runner|testing|deprecated)\\.js'];
  const message = `Core's folders import one way: ${CORE_FOLDERS.toReversed().join(' → ')}.`;
  return {
    files: [`packages/core/src/${folder}/**`],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: `^(\\.\\./)+(${later.join('|')})`, message }] },
      ],
    },
  };
});

export default defineConfig(
  { ignores: ['**/dist', '**/types', '**/.turbo', '.tooling', 'deployed', 'reports'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowBoolean: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  {
    files: ['**/*.ts'],
    ignores: ['**/test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/test/**', '**/examples/**'], extends: [tseslint.configs.disableTypeChecked] },
  layer(['core'], ['cli', ...TARGETS, ...SUPPORT]),
  coreFolders,
  { files: ['packages/core/src/deprecated.ts'], rules: { '@typescript-eslint/no-deprecated': 'off' } },
  layer(SUPPORT, ['cli', ...TARGETS]),
  layer(TARGETS, ['cli', ...TARGETS]),
);

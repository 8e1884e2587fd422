import { expectEqual, expectJson, z } from '@recipkg-tests/core';
import type { Bench } from './bench.js';

const listSchema = z.array(z.object({ name: z.string(), version: z.string() }));

/** `expected` is sorted, each as `name@version`. */
export async function expectInstalled(bench: Bench, expected: string[]): Promise<void> {
  const listed = expectJson(await bench.succeed('list', '--json'), listSchema, 'the output of list --json');
  expectEqual(listed.map(({ name, version }) => `${name}@${version}`).sort(), expected, 'the installed packages');
}

// Installs a program that only the workspace's own tests need, and prints the folder that it is in.
import { join } from 'node:path';
import { condaRoute } from '@recipkg-tests/core';
import { installPin, messageOf } from '@recipkg-tests/core/runner';

const PROGRAMS: Record<string, { name: string; version: string } | undefined> = {
  node: { name: 'nodejs', version: '24' },
  ruff: { name: 'ruff', version: '0.16.9' },
  mypy: { name: 'mypy', version: '2.3.0' },
  actionlint: { name: 'actionlint', version: '1.7' },
};

try {
  const program = PROGRAMS[process.argv[2] ?? ''];
  if (!program) throw new Error(`Name one of ${Object.keys(PROGRAMS).join(', ')}.`);
  const pin = { ...program, routes: [condaRoute(`${program.name}=${program.version}`)] };
  console.log(join(await installPin(pin, process.env, console.error), 'bin'));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}

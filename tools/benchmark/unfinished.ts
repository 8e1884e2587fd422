// Builds like those that people bring: old, partial, slow to start, or hanging. Each runs once, with default flags.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaRoute, shellJoin, type Pin, type Route } from '@recipkg-tests/core';
import { installPin } from '@recipkg-tests/core/runner';
import { pinnedProgram, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';
import valkey from '@recipkg-tests/valkey';
import { bareLaunchSeconds, measureRun, say, type MeasuredRun } from './measure.js';

const STALLING = fileURLToPath(new URL('../../packages/valkey/test/programs/stalling.mjs', import.meta.url));

const goRoute: Route = ({ client, run, folder }) =>
  run(client(['go'], 'Install Go.'), ['install', 'github.com/itchyny/gojq/cmd/gojq@v0.12.17'], {
    env: { GOBIN: join(folder, 'bin') },
  });

const pipRoute: Route = async ({ client, run, folder }) => {
  await run(client(['python3'], 'Install Python.'), ['-m', 'venv', folder]);
  await run(join(folder, 'bin/pip'), ['install', '--quiet', 'purejq==0.3.1']);
};

async function installed(pin: Pin): Promise<string> {
  return join(await installPin(pin, process.env), 'bin', pin.name);
}

function describe({ seconds, launches, summary }: MeasuredRun): string {
  const cases = `${summary.casesFailed ?? 0} cases failed, ${summary.casesNotRun ?? 0} not run`;
  return `${seconds.toFixed(0)} s, ${launches} launches, ${cases}`;
}

async function besideItsLaunches(pin: Pin): Promise<void> {
  const path = await installed(pin);
  const run = measureRun(['jq', '--candidate', path], 1);
  say(`${pin.name} ${pin.version}`, describe(run));
  say('  as many bare launches', `${bareLaunchSeconds(path, run.launches).toFixed(0)} s`);
}

async function oldJq(): Promise<void> {
  const path = await installed({ name: 'jq', version: '1.6', routes: [condaRoute('jq=1.6')] });
  const run = measureRun(['jq', '--candidate', path], 1);
  const cut = measureRun(['jq', '--candidate', writeScript(`exec timeout 0.3 ${shellQuote(path)} "$@"`)], 1);
  say('jq 1.6, which hangs on an empty needle', describe(run));
  say('  with each launch ended after 0.3 s', `${describe(cut)}; ratio ${(run.seconds / cut.seconds).toFixed(2)}`);
  say('  as many bare launches', `${bareLaunchSeconds(path, run.launches).toFixed(0)} s`);
}

async function hangingJq(): Promise<void> {
  // About one filter in fifty has this string, in a quarter of the checks that are batched.
  const hang = `case "$*" in *'"b"'*) exec sleep 600;; esac`;
  const candidate = writeScript(`${hang}; exec ${shellQuote((await pinnedProgram(jq)).path)} "$@"`);
  say('a jq that hangs on 2% of cases', describe(measureRun(['jq', '--candidate', candidate], 1)));
}

async function hangingValkey(): Promise<void> {
  const candidate = shellJoin([process.execPath, STALLING, (await pinnedProgram(valkey)).path, 'hangs']);
  say('a Valkey that hangs on 2% of cases', describe(measureRun(['valkey', '--candidate', candidate], 1)));
}

export const UNFINISHED: Record<string, () => Promise<void>> = {
  'jq-1.6': oldJq,
  'hanging-jq': hangingJq,
  'hanging-valkey': hangingValkey,
  purejq: () => besideItsLaunches({ name: 'purejq', version: '0.3.1', routes: [pipRoute] }),
  gojq: () => besideItsLaunches({ name: 'gojq', version: '0.12.17', routes: [goRoute] }),
};

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '@recipkg-tests/core/testing';
import { processesNamed, until } from '../support.js';
import { desk, SERVER, server } from '../toy.js';

const skip = process.platform !== 'linux' && 'it needs /proc';
let runs = 0;

/** Each leaves the server's group, and has no HOME to be known by. */
const HIDINGS = {
  'its session': (child) => `(cd /; exec env -i timeout 600 sh -c '${child}') >/dev/null 2>&1 &`,
  'its directory': (child) => `env -i setsid sh -c '${child}' >/dev/null 2>&1 &`,
};

function start(t, hide, { ready }) {
  const mark = `6${runs++}0.${process.pid}`;
  t.after(() => processesNamed(mark).forEach((pid) => process.kill(pid, 'SIGKILL')));
  const place = desk();
  const TMPDIR = scratchFolder();
  const candidate = server(
    `${hide(`${ready ? `: > '"$here"'/up; ` : ''}exec sleep ${mark}`).replace(/^/, 'here=$PWD; ')} wait; exit`,
  );
  const run = place.start(['run', SERVER, '--candidate', candidate, '--filter', 'server/life/starts'], { TMPDIR });
  return { ...place, ...run, mark, TMPDIR };
}

for (const [sign, hide] of Object.entries(HIDINGS)) {
  test(`a server's child that is known only by ${sign} ends with the run`, { skip }, async (t) => {
    const { done, mark, TMPDIR } = start(t, hide, { ready: true });
    assert.deepEqual([(await done).status, processesNamed(mark), readdirSync(TMPDIR)], [0, [], []]);
  });

  test(
    `clean ends one that is known only by ${sign}, and spares a user's process in the folder`,
    { skip },
    async (t) => {
      const run = start(t, hide, { ready: false });
      const { mark, TMPDIR } = run;
      await until(() => processesNamed(mark).length > 0);
      run.child.kill('SIGKILL');
      await once(run.child, 'exit');
      const root = join(TMPDIR, readdirSync(TMPDIR)[0]);
      const newest = readdirSync(root).findLast((name) => /^\d$/.test(name));
      const visitor = spawn('sleep', ['600'], { cwd: join(root, newest), env: {} });
      t.after(() => visitor.kill());
      const { status, stdout } = await run.start(['clean', '--yes'], { TMPDIR }).done;
      assert.deepEqual([status, processesNamed(mark), readdirSync(TMPDIR)], [0, [], []]);
      assert.doesNotMatch(stdout, new RegExp(`process ${visitor.pid} `));
    },
  );
}

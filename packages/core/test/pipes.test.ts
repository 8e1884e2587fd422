import assert from 'node:assert/strict';
import { closeSync, constants, openSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openPipes } from '../src/system/process/pipes.js';

function end(pipes) {
  for (const output of pipes.outputs) output.close();
  pipes.release(true);
}

const skip = process.platform !== 'linux' && 'only Linux has these pipes';

test('a launch does not get the input that the one before it left unread', { skip }, async () => {
  const first = await openPipes(Buffer.from('left over'));
  const heldByADaemon = openSync(first.paths[0], constants.O_RDONLY | constants.O_NONBLOCK);
  end(first);
  const second = await openPipes(Buffer.from('its own'));
  assert.equal(second.paths[0], first.paths[0]);
  assert.equal(readFileSync(second.stdio[0], 'utf8'), 'its own');
  end(second);
  closeSync(heldByADaemon);
});

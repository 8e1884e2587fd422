import { rolled, sample, topic, type Check } from '@recipkg-tests/core';
import { recorded, SEED } from '../cases.js';
import { rollCase, type Mode } from '../fuzz/generate.js';
import { requestOf } from '../fuzz/request.js';

function drawn(id: string, mode: Mode, count: number): Check {
  const requests = rolled((dice) => requestOf(rollCase(dice, mode)));
  return recorded(id, () => sample(SEED + id.length, count, requests));
}

export default topic('generated', [
  drawn('features-combine-in-searches', 'search', 200),
  drawn('features-combine-in-byte-searches', '--bytes', 100),
  drawn('features-combine-in-capture-groups', '--captures', 150),
  drawn('features-combine-in-every-replacement', '--replace-all', 60),
]);

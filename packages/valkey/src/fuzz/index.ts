import { fuzzer, withoutSome } from '@recipkg-tests/core';
import { respDriver } from '../driver.js';
import { commandName } from '../resp/words.js';
import { linesOf } from '../transcripts/templates.js';
import { sequences } from './commands.js';

const joined = (lines: string[]): string => lines.join(' ; ');

export default fuzzer(respDriver(), {
  arbitrary: (fc) => sequences(fc).map(joined),
  smaller: (source) => [...withoutSome(linesOf(source))].filter((fewer) => fewer.length > 0).map(joined),
  // What comes before the last command of a shortest sequence only sets the scene.
  features: (source) =>
    linesOf(source)
      .filter((line) => line !== 'EXEC')
      .slice(-1)
      .map(commandName),
});

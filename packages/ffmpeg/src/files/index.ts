import { dirname } from 'node:path';
import { bytes, type Files } from '@recipkg-tests/core';
import { CONTAINER_FILES } from './containers.js';
import { PLAIN_FILES } from './plain.js';
import { TEXT_FILES } from './texts.js';
import { VARIANT_FILES } from './variants.js';

const INPUTS = Object.entries({ ...PLAIN_FILES, ...CONTAINER_FILES, ...TEXT_FILES, ...VARIANT_FILES });

/**
 * The inputs that a command names, and those that they name in turn. `pic%d.pgm` names all that it could match. A name
 * with odd characters is known by its last word, however the rest is quoted.
 */
export function inputsOf(command: string): Files {
  const files: Files = {};
  for (const word of command.match(/[\w%*]+\.\w+/g) ?? []) {
    const pattern = new RegExp(`\\b${word.replace(/%\d*d|\*/g, '\\d+').replace('.', '\\.')}$`);
    for (const [name, make] of INPUTS.filter(([known]) => pattern.test(known))) {
      const content = make();
      if (name.includes('/')) files[dirname(name)] = { directory: true };
      Object.assign(files, { [name]: bytes(content) }, typeof content === 'string' && inputsOf(content));
    }
  }
  return files;
}

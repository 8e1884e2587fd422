import { writeWrapper, type WrapperOptions } from '../http/wrapper.js';
import { giteaFaults } from './faults.js';

/** Gives the path of an executable that stands in for Gitea. */
export function writeGiteaWrapper(options: WrapperOptions): Promise<string> {
  const main = new URL('main.ts', import.meta.url);
  return writeWrapper(
    { name: 'gitea', faults: giteaFaults, main, serves: 'for last; do :; done; [ "$last" = web ]' },
    options,
  );
}

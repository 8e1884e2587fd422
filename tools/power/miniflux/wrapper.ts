import { writeWrapper, type WrapperOptions } from '../http/wrapper.js';
import { minifluxFaults } from './faults.js';

/** Gives the path of an executable that stands in for Miniflux. */
export function writeMinifluxWrapper(options: WrapperOptions): Promise<string> {
  const main = new URL('main.ts', import.meta.url);
  return writeWrapper(
    { name: 'miniflux', faults: minifluxFaults, main, serves: '[ $# = 0 ] && [ -n "$LISTEN_ADDR" ]' },
    options,
  );
}

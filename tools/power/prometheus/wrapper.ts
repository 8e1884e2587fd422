import { writeWrapper, type WrapperOptions } from '../http/wrapper.js';
import { prometheusFaults } from './faults.js';

const SERVES = [
  'case " $* " in',
  '*" --version "*|*" --help"*|*" -h "*) false;;',
  '*" --web.listen-address"[=\\ ]127.0.0.1:[1-9]*) true;;',
  '*) false;;',
  'esac',
].join(' ');

/** Gives the path of an executable that stands in for Prometheus. */
export function writePrometheusWrapper(options: WrapperOptions): Promise<string> {
  const main = new URL('main.ts', import.meta.url);
  return writeWrapper({ name: 'prometheus', faults: prometheusFaults, main, serves: SERVES }, options);
}

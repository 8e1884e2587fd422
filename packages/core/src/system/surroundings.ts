import type { Environment } from '../model/program.js';

export interface Surroundings {
  /** Default: this process's. */
  env?: Environment;
  /** Where relative paths start. */
  cwd?: string;
}

export function surroundings(options: Surroundings): { env: Environment; cwd: string } {
  const env = options.env ?? process.env;
  return { env, cwd: options.cwd ?? env.RECIPKG_TEST_CWD ?? process.cwd() };
}

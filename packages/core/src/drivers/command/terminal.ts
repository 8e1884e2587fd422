import type { Program, ProgramSpec } from '../../model/program.js';
import { shellJoin } from '../../system/text/shell.js';

/** The helper `script` of a target that has cases on a terminal. Only util-linux's takes the arguments that we give it. */
export const TERMINAL_HELPER: ProgramSpec = {
  variable: 'RECIPKG_TEST_SCRIPT',
  onPath: process.platform === 'linux' ? 'script' : undefined,
  helper: 'optional',
};

interface Command {
  program: Program;
  args: string[];
}

/** Our own stderr and stdin pass by the terminal, as the descriptors 3 and 4. */
const LEND = 'SHELL=/bin/sh exec "$1" -qec "$2" /dev/null 3>&2 4<&0 </dev/null';

/** The same command on a pseudo-terminal, which is set to hand on its bytes as they are. */
export function onTerminal({ program, args }: Command, script: Program, isFed: boolean): Command {
  const line = shellJoin([program.path, ...program.args, ...args]);
  const inside = `stty -opost -echo; exec ${line} 2>&3 ${isFed ? '<&4 ' : ''}3>&- 4<&-`;
  return { program: { ...program, path: '/bin/sh', args: [] }, args: ['-c', LEND, 'sh', script.path, inside] };
}

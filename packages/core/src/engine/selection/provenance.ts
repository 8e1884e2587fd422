import { createHash } from 'node:crypto';
import { createReadStream, readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Program } from '../../model/program.js';
import type { Scope } from '../../model/scope.js';
import type { Target } from '../../model/target.js';
import type { ProgramReport } from '../../report/schema.js';
import { UsageError } from '../../system/errors.js';
import { isFile } from '../../system/process/command.js';
import { showText } from '../../system/text/bytes.js';
import { shorten } from '../../system/text/printable.js';

async function sha256(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

async function sha256OfFolder(folder: string): Promise<string> {
  const hash = createHash('sha256');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    if (/(^|\/)(\.git|node_modules)\//.test(name) || !isFile(join(folder, name))) continue;
    hash.update(`${await sha256(join(folder, name))}  ${name}\n`);
  }
  return hash.digest('hex');
}

export interface Provenance {
  report: ProgramReport;
  /** What it printed when it failed to give its version: perhaps it cannot start in a clean environment. */
  complaint?: string;
}

/** Identifies a program by its content and by what it says of itself. */
export async function describeProgram(program: Program, target: Target, scope: Scope): Promise<Provenance> {
  const { name, role, source, path, args } = program;
  const spec = target.programs[name] ?? {};
  if (program.url !== undefined) {
    const version = shorten((await target.connect?.(scope)) ?? '', 2000);
    return { report: { name, role, source, path, args, sha256: '', version } };
  }
  if (spec.directory) {
    const version = source === 'pin' ? (spec.pinned?.pin.version ?? '') : '';
    return { report: { name, role, source, path, args, sha256: await sha256OfFolder(path), version } };
  }
  const report: ProgramReport = { name, role, source, path, args, sha256: await sha256(path), version: '' };
  const files = args
    .map((argument) => argument.replace(/^--?[\w-]+=/, ''))
    .filter((file) => isAbsolute(file) && isFile(file));
  if (files.length > 0) {
    report.files = await Promise.all(files.map(async (file) => ({ path: file, sha256: await sha256(file) })));
  }
  // Asked for its version, it might start serving, and on an address of its own choice.
  if (program.asWritten) return { report };
  const asked = await scope.launch(spec.versionArgs ?? ['--version'], { program });
  if (asked.problem?.kind === 'start') {
    throw new UsageError(`${path} ${asked.problem.text}. Check its #! line, and that it was built for this machine.`);
  }
  if (asked.problem || asked.status !== 0) {
    const said = shorten(showText(asked.stderr.subarray(0, 4000)).trim(), 2000);
    return { report, complaint: said || (asked.problem?.kind === 'signal' ? asked.problem.text : undefined) };
  }
  const said = asked.stdout.length > 0 ? asked.stdout : asked.stderr;
  report.version = shorten(showText(said.subarray(0, 4000)).trim(), 2000);
  if (spec.buildArgs) {
    const build = await scope.launch(spec.buildArgs, { program });
    if (!build.problem && build.status === 0) report.build = showText(build.stdout.subarray(0, 4000)).trim();
  }
  return { report };
}

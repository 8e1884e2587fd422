import { printValue, type Value } from './values.js';

/** A literal, or a form of forms.ts with one part for each of its holes. */
export type Program = { value: Value } | { form: string; parts: Program[] };

export const IDENTITY: Program = { form: '.', parts: [] };
export const PIPE = '<any> | <any>';

/** `<any $x>` is a hole for any filter, in which `$x` is bound. */
const HOLE = /<([a-z]+)((?: \$?\w)*)>/g;
const NAMES = ['$x', '$y', 'f'];

export function holesOf(form: string): { type: string; binds: string[] }[] {
  return [...form.matchAll(HOLE)].map(([, type = '', binds = '']) => ({ type, binds: binds.split(' ').slice(1) }));
}

/** A call goes by its builtin's name, whatever its arguments are. */
export function nameOfForm(form: string): string {
  return /^(\w+)\(.*\)$/.exec(form)?.[1] ?? form.replace(HOLE, '_');
}

/** The form without its holes, its strings and what it has in brackets. */
function outline(form: string): string {
  let rest = form.replace(HOLE, '_').replace(/"(\\.|[^"])*"/g, '_');
  for (let before = ''; before !== rest;) [before, rest] = [rest, rest.replace(/[([{][^()[\]{}]*[)\]}]/g, '_')];
  return rest;
}

function needsParentheses(part: Program, before: string, after: string): boolean {
  if (/(\(|\[|; |if |then |else )$/.test(before) && /^([)\];]| then| elif| else| end)/.test(after)) return false;
  if (before.endsWith('| ') && after === '') return false;
  const shape = 'value' in part ? printValue(part.value).slice(0, 1) : outline(part.form);
  // These reach as far to the right as they can.
  if (before === '' && after.startsWith(' | ')) return endsOpen(part);
  return /^-| /.test(shape);
}

function endsOpen(program: Program): boolean {
  if ('value' in program) return false;
  const last = program.form.endsWith('>') ? program.parts.at(-1) : undefined;
  return /\b(as|def|label) /.test(outline(program.form)) || (last !== undefined && endsOpen(last));
}

export function printProgram(program: Program): string {
  if ('value' in program) return printValue(program.value);
  const { form, parts } = program;
  let index = 0;
  return form.replace(HOLE, (hole: string, _type, _binds, at: number) => {
    const part = parts[index++] ?? IDENTITY;
    const printed = printProgram(part);
    return needsParentheses(part, form.slice(0, at), form.slice(at + hole.length)) ? `(${printed})` : printed;
  });
}

export function withParts(program: Program): Program[] {
  return 'value' in program ? [program] : [program, ...program.parts.flatMap(withParts)];
}

/** False when it uses a variable or a function outside the form that defines it. */
export function isClosed(program: Program, bound: string[] = []): boolean {
  if ('value' in program) return true;
  if (NAMES.includes(program.form)) return bound.includes(program.form);
  const holes = holesOf(program.form);
  return program.parts.every((part, index) => isClosed(part, [...bound, ...(holes[index]?.binds ?? [])]));
}

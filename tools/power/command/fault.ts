/** One subtle mistake that a rebuilt command-line program could make. */
export interface Fault {
  id: string;
  /** One sentence. */
  mistake: string;
  /** The public report or changelog entry that it is modelled on. */
  source: string;
  /** The name of the program that has the mistake. Default: the set's first. */
  program?: string;
  /** sh code that plants it, with the functions of wrapper.ts. If it reaches its end, the real program runs unchanged. */
  shell: string;
  /** sh code, run in an empty folder, whose standard output or exit status shows the mistake. */
  witness: string;
}

export interface FaultSet {
  /** The path of each real program, by its name. */
  programs: Record<string, string>;
  /** sh code that splits the arguments into items, with the functions of wrapper.ts. */
  scan: string;
  faults: Fault[];
}

/** sh code with its backslashes kept. `@{` stands for the shell's `${`, which a template literal would expand. */
export function sh(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw(parts, ...values).replaceAll('@{', '${');
}

import type { HttpStep } from '../../model/http.js';
import type { Note, NotedRequest } from '../../model/note.js';
import { randomHexCommand } from '../../system/text/shell.js';
import { markOf, textOf } from './repro.js';
import { wireOf, type Address } from './request.js';

/** The values of a conversation, as its repro treats them. */
export interface ReproValues {
  /** Written as they are: what the server gave. */
  fixed: ReadonlyMap<string, string>;
  /** Made afresh, with the run's name as a suffix. */
  generated: string[];
  /** Saved from a reply as something other than a string, so that JSON holds them without quotes. */
  bare: ReadonlySet<string>;
}

const FRESH = { run: `r$(${randomHexCommand(4)})`, password: `$(${randomHexCommand(16)})` };

/** A prefix keeps a value's variable apart from the shell's and the script's own. */
function variableFor(name: string): string {
  return Object.hasOwn(FRESH, name) ? name : `saved_${name}`;
}

function noteOf(address: Address, step: HttpStep, { fixed, generated, bare }: ReproValues): NotedRequest {
  const mark = (name: string): string => markOf(variableFor(name));
  const valueOf = (name: string): string =>
    fixed.get(name) ?? (generated.includes(name) ? `${name}-${mark('run')}` : mark(name));
  const request = wireOf(address, step, valueOf);
  if (step.json !== undefined && typeof request.body === 'string')
    request.body = [...bare].map(mark).reduce((body, marked) => body.replaceAll(`"${marked}"`, marked), request.body);
  const { until, save = {} } = step;
  return {
    request,
    issued: [],
    saves: Object.fromEntries(Object.entries(save).map(([name, path]) => [variableFor(name), path])),
    until: until && ('field' in until ? { fields: { [until.field]: until.is } } : until),
  };
}

/** The steps as a repro's notes, with users and tokens of their own. Only the last reply is shown. */
export function conversationNotes(address: Address, steps: HttpStep[], values: ReproValues): Note[] {
  const notes = steps.flatMap((step, index): Note[] => {
    const note = noteOf(address, step, values);
    const ending = index === steps.length - 1 ? { saves: {} } : { silent: true };
    return [...(step.nextSecond ? ['sleep 1'] : []), { ...note, ...ending }];
  });
  const used = Object.entries(FRESH).filter(([name]) => notes.some((note) => textOf(note).includes(markOf(name))));
  return [...used.map(([name, value]) => `${name}=${value}`), ...notes];
}

import { createHash } from 'node:crypto';
import type { Fault } from '../fault.js';
import { bulk, type Args } from '../resp/reply.js';
import { isCommand, word } from '../resp/request.js';

export function digestOf(script: string): string {
  return createHash('sha1').update(script, 'latin1').digest('hex');
}

function scriptAt(args: Args): number | undefined {
  if (isCommand(args, 'SCRIPT LOAD')) return 2;
  return /^EVAL(_RO)?$/.test(word(args, 0)) ? 1 : undefined;
}

/** Hooks that give the server an edited script, while the client still knows it by its own text and digest. */
export function editingScripts(
  edit: (script: string) => string,
): Pick<Fault, 'command' | 'also' | 'request' | 'reply'> {
  const editedDigests = new Map<string, string>();
  const originals = new Map<string, string>();
  return {
    command: 'EVAL',
    also: ['EVAL_RO', 'EVALSHA', 'EVALSHA_RO', 'SCRIPT LOAD', 'SCRIPT EXISTS', 'SCRIPT SHOW'],
    request: (args) => {
      const at = scriptAt(args);
      if (at === undefined) {
        const isDigest = (index: number): boolean => index === 1 || word(args, 0) === 'SCRIPT';
        return args.map((arg, index) => (isDigest(index) ? (editedDigests.get(arg.toLowerCase()) ?? arg) : arg));
      }
      const script = args[at] ?? '';
      const edited = edit(script);
      if (edited === script) return undefined;
      editedDigests.set(digestOf(script), digestOf(edited));
      originals.set(digestOf(edited), script);
      return args.map((arg, index) => (index === at ? edited : arg));
    },
    reply: (reply, { args }) => {
      if (reply.text === undefined) return undefined;
      const shown = isCommand(args, 'SCRIPT SHOW') ? originals.get(digestOf(reply.text)) : undefined;
      if (shown !== undefined) return bulk(shown);
      const text = reply.text.replace(/\b[0-9a-f]{40}\b/g, (digest) => {
        const original = originals.get(digest);
        return original === undefined ? digest : digestOf(original);
      });
      return { ...reply, text };
    },
  };
}

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b(?:redis|server)\.p?call\s*\(|[()]/g;

/** Passes the result of each command that a script calls through the Lua function of this name. */
export function wrapCalls(script: string, name: string): string {
  const closers: string[] = [];
  return script.replace(TOKEN, (token) => {
    if (token === ')') return closers.pop() ?? token;
    if (!token.endsWith('(')) return token;
    closers.push(token === '(' ? ')' : '))');
    return token === '(' ? token : `${name}(${token}`;
  });
}

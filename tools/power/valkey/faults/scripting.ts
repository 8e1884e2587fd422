import type { Fault } from '../fault.js';
import { error, isError, isNull, type Args } from '../resp/reply.js';

/** Only a script that calls no command is safe to run a second time. */
function mayReturnFraction([, script = '', ...rest]: Args): boolean {
  return !/call|^#!/.test(script) && /\d\.\d|\/|math\./.test([script, ...rest].join(' '));
}

function fractionOf(script: string): string {
  const test = "type(result) == 'number' and result % 1 > 0";
  return `local result = (function() ${script}\nend)() if ${test} then return { double = result } end`;
}

export const scriptingFaults: Fault[] = [
  {
    id: 'eval-keeps-fraction',
    mistake: 'A script that returns a number with a fraction gives a double, where it should be cut to an integer.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/2664',
    command: 'EVAL',
    witness: [['EVAL', 'return 29 / 4', '0']],
    when: mayReturnFraction,
    instead: async (args, call) => {
      const reply = await call(args);
      if (reply.type !== ':') return reply;
      const fraction = await call(['EVAL', fractionOf(args[1] ?? ''), ...args.slice(2)]);
      return isError(fraction) || isNull(fraction) ? reply : fraction;
    },
  },
  {
    id: 'evalsha-noscript-prefix',
    mistake: 'The error for an unknown script has the code ERR in front of NOSCRIPT.',
    source: 'https://github.com/apache/kvrocks/issues/1161',
    command: 'EVALSHA',
    witness: [`EVALSHA ${'7c'.repeat(20)} 0`],
    reply: (reply) => (isError(reply) && reply.text?.startsWith('NOSCRIPT') ? error(`ERR ${reply.text}`) : undefined),
  },
  {
    id: 'function-load-refuses-flags',
    mistake: 'FUNCTION LOAD refuses a library that registers a function with flags.',
    source: 'https://github.com/apache/kvrocks/issues/2129',
    command: 'FUNCTION LOAD',
    witness: [
      [
        'FUNCTION',
        'LOAD',
        "#!lua name=shelf\nredis.register_function{function_name='one', callback=function() return 1 end, flags={'no-writes'}}",
      ],
    ],
    when: (args) => /register_function\s*\(?\s*\{[^]*\bflags\s*=/.test(args.at(-1) ?? ''),
    // The form with positional arguments refuses a lone name, as the faulty server refuses a lone table.
    request: (args) => [...args.slice(0, -1), (args.at(-1) ?? '').replace('\n', "\nredis.register_function('lone') ")],
  },
];

import { check, expectEqual, expectExit, showText, sortLines, topic, type CommandInput } from '@recipkg-tests/core';
import { FAILS, launches, lines, QUIRK, raw, REJECTED, table, WORDING } from '../cases.js';

const OUTPUTS = ['true', 'false', 'null', '0', '""', '[]', 'empty', 'false, 1', '1, null', '"false"', '1, error("x")'];
const MESSAGES = ['"text"', raw`"line\n"`, 'null', '1.5', '{"a":["é"]}'];
const SPEAKERS = ['debug', 'debug("m", [.])', 'debug(empty)', 'stderr', 'halt_error', 'halt_error(7)'];

const speaking = (filter: string) => (): CommandInput[] => MESSAGES.map((stdin) => ({ args: ['-c', filter], stdin }));
const nameOf = (filter: string): string =>
  filter
    .replace('_', '-')
    .replace(/\(empty\)/, '-of-nothing')
    .replace(/\(.*/, '-1');

export default topic(
  'process',
  [
    table('exit-status-flag-follows-the-last-output', [
      { args: ['-e', '.'], stdin: 'null 0', stdout: lines('null', '0') },
      { args: ['--exit-status', '.'], stdin: '1 false', stdout: lines('1', 'false'), status: 1 },
      { args: ['-e', '.'], stdin: 'null', stdout: lines('null'), status: 1 },
      { args: ['-e', 'empty'], stdin: '1', status: 4 },
      { args: ['-e', '.'], stdin: '', status: 4 },
    ]),
    launches('exit-status-flag-agrees-on-edge-values', () => [
      ...['-ne', '-ner'].flatMap((flags) => OUTPUTS.map((filter) => ({ args: [flags, filter] }))),
      ...['[1] []', '[false] []', '[] [null]', '[1] 2', '2 [1]', '[1] ]'].map((stdin) => ({
        args: ['-e', '.[]'],
        stdin,
      })),
    ]),
    table(
      'a-compile-error-exits-3-before-input-is-read',
      ['$unbound', 'unknown_function', 'length(1)', '1 +'].map((filter) => ({
        args: [filter],
        stdin: 'not json',
        ...REJECTED,
      })),
    ),
    table('an-error-ends-one-input-and-not-the-run', [
      { args: ['. + 1'], stdin: '1 "a" 2 "b"', stdout: lines('2', '3'), ...FAILS },
      ...['null', '{"a":1}', 'false'].map((value) => ({ args: ['-n', `error(${value})`], ...FAILS })),
    ]),
    table(
      'only-the-last-input-sets-the-status',
      [{ args: ['. + 1'], stdin: '1 "a" 2', stdout: lines('2', '3'), stderr: true }],
      QUIRK,
    ),
    table('halt-ends-the-run-at-once', [
      { args: ['., halt, 0'], stdin: '1 2', stdout: lines('1') },
      { args: ['-n', '1, try halt catch 2, 3'], stdout: lines('1') },
    ]),
    table('halt-error-exits-5-or-as-told', [
      { args: ['., halt_error'], stdin: '"a" "b"', stdout: lines('"a"'), ...FAILS },
      { args: ['try halt_error(42) catch 1'], stdin: '"a"', status: 42, stderr: true },
      { args: ['halt_error(0)'], stdin: '"a"', stderr: true },
      { args: ['halt_error(257)'], stdin: '1', status: 1, stderr: true },
      { args: ['try halt_error("x") catch 1'], stdin: '1', stdout: lines('1') },
    ]),
    ...SPEAKERS.flatMap((filter) => [
      launches(`${nameOf(filter)}-keeps-its-message-off-stdout`, speaking(filter)),
      ...(filter.includes('empty')
        ? []
        : [launches(`${nameOf(filter)}-writes-upstreams-text`, speaking(filter), { ...WORDING, exactStderr: true })]),
    ]),
    // The second input is sent only once the first answer has come, so a jq that holds its output back hangs.
    check(
      'unbuffered-flushes-after-each-output',
      async (context) => {
        const jq = context.program();
        const dialogue =
          'mkfifo back; { echo 1; read answer <back; echo "$answer"; } | "$@" | { read answer; echo "$answer" >back; cat; }';
        const shell = {
          ...jq,
          path: '/bin/sh',
          args: ['-c', `cd "$(mktemp -d)"; ${dialogue}`, 'sh', jq.path, ...jq.args],
        };
        const result = await context.launch(['--unbuffered', '. * 7'], { program: shell });
        expectEqual(expectExit(result, 0, 'a dialogue through pipes'), '49\n', 'the answer to its own answer');
      },
      { covers: ['--unbuffered'] },
    ),
    launches('builtins-lists-every-name-and-arity', () => [{ args: ['-nr', 'builtins[]'] }], {
      normalize: (outcome) => ({ ...outcome, stdout: sortLines(showText(outcome.stdout)) }),
    }),
  ].flat(),
);

import { bytes, check, expectEqual, expectExit, expectJson, topic, z } from '@recipkg-tests/core';
import { writeFileSync } from 'node:fs';
import { examples, lines, recorded } from '../cases.js';

// Messages are compared with their keys sorted and their times masked.
const message = (type: string, data: string): string => `{"data":{${data}},"type":"${type}"}`;
const STATS =
  '"bytes_printed":222,"bytes_searched":8,"elapsed":"<time>","matched_lines":1,"matches":1,"searches":1,"searches_with_match":1';

export default topic('json', [
  examples('a-search-is-begin-matches-end-summary', {}, [
    [
      '--json x',
      lines(
        message('begin', '"path":{"text":"<stdin>"}'),
        message(
          'match',
          '"absolute_offset":3,"line_number":2,"lines":{"text":"é x\\n"},"path":{"text":"<stdin>"},"submatches":[{"end":4,"match":{"text":"x"},"start":3}]',
        ),
        message('end', `"binary_offset":null,"path":{"text":"<stdin>"},"stats":{${STATS}}`),
        message('summary', `"elapsed_total":"<time>","stats":{${STATS}}`),
      ),
      { stdin: 'no\né x\n' },
    ],
    ['--json z', /^[^\n]*"matches":0[^\n]*"type":"summary"\}\n$/, { stdin: 'x\n', status: 1 }],
  ]),
  examples('bytes-that-are-not-utf-8-are-base64', {}, [
    [
      '--json x',
      [{ contains: '"lines":{"bytes":"/3gK"}' }, { contains: '"match":{"text":"x"}' }],
      { stdin: bytes(0xff, 'x\n') },
    ],
    ["--json '(?-u:\\xff)'", { contains: '"match":{"bytes":"/w=="}' }, { stdin: bytes(0xff, 'x\n') }],
  ]),
  check(
    'a-path-that-is-not-utf-8-is-base64',
    async (context) => {
      writeFileSync(Buffer.concat([Buffer.from(`${context.workspace.directory}/`), Buffer.of(0xff)]), 'x\n');
      context.note(`cd "$(mktemp -d)" && echo x > "$(printf '\\377')"`);
      const [first = ''] = expectExit(await context.launch(['--json', 'x', '.']), 0, 'the search').split('\n');
      const { data } = expectJson(first, z.object({ data: z.unknown() }), 'the first message');
      expectEqual(data, { path: { bytes: 'Li//' } }, 'the data of the first message');
    },
    { skipIf: () => (process.platform === 'darwin' ? 'macOS refuses file names that are not UTF-8' : undefined) },
  ),
  recorded(
    'messages-carry-context-replacements-and-offsets',
    {
      a: lines('before', 'x "q" \\ \t\x01 x', 'after'),
      b: 'no newline x',
      data: 'x\n\0x\n',
    },
    () =>
      ['-C1 x a', '-v x a', '-r [$0] x a', '-N x b', 'x data', '-a x data', '--sort=path x', 'x b absent', "'' b"].map(
        (args) => `--json ${args}`,
      ),
  ),
]);

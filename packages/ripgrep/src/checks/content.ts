import { gzipSync } from 'node:zlib';
import { bytes, topic } from '@recipkg-tests/core';
import { ERROR, examples, lines, unordered } from '../cases.js';

const little = (text: string): Buffer => Buffer.from(text, 'utf16le');
const NOTICE = 'binary file matches (found "\\0" byte around offset 3)\n';

export default topic('content', [
  examples(
    'a-byte-order-mark-selects-the-encoding',
    {
      le: bytes(little('\ufeffété 😀\n')),
      be: bytes(little('\ufeffété 😀\n').swap16()),
      utf8: '\ufeffété 😀\n',
    },
    [
      ['-l ^été', unordered('le be utf8')],
      ['-bo 😀 be', '6:😀\n'],
      ['-E latin1 été le', 'été 😀\n'],
      ['-E none ^été utf8', ''],
      ['-E none été utf8', '\ufeffété 😀\n'],
    ],
  ),
  examples('a-named-encoding-is-turned-into-utf-8', {}, [
    ['-E utf-16le é', 'é\n', { stdin: bytes(little('é\n')) }],
    ['-E utf-16be é', 'é\n', { stdin: bytes(little('é\n').swap16()) }],
    ['-E latin1 .', 'é€\n', { stdin: bytes(0xe9, 0x80, '\n') }],
    ['-E windows-1251 .', 'Я\n', { stdin: bytes(0xdf, '\n') }],
    ['-E shift_jis .', 'あ\n', { stdin: bytes(0x82, 0xa0, '\n') }],
    ['-E euc-jp .', 'あ\n', { stdin: bytes(0xa4, 0xa2, '\n') }],
    ['-E gbk .', '中\n', { stdin: bytes(0xd6, 0xd0, '\n') }],
    ['-E utf-8 x', 'x\ufffd\n', { stdin: bytes('x', 0xff, '\n') }],
    ['-E nosuch x', '', { ...ERROR, stdin: 'x\n' }],
  ]),
  examples('stray-bytes-pass-through', { a: bytes('a', 0xff, 'b\n') }, [
    ['b a', bytes('a', 0xff, 'b\n')],
    ['a.b a', ''],
    ["-c '(?-u)a.b' a", '1\n'],
    ["-c --no-unicode '\\xff' a", '1\n'],
    ["'\\xff' a", ''],
  ]),
  examples('a-binary-file-is-skipped-unless-named', { data: 'hit\0more\n' }, [
    ['hit', ''],
    ['hit data', /^binary file matches/],
    ['--binary hit', /^data: binary file matches/],
    ['hit', /^binary file matches/, { stdin: 'hit\0' }],
    ['-a hit', 'data:hit\0more\n'],
    ['-c hit data', '1\n'],
    ['absent data', ''],
    ['--files', 'data\n'],
  ]),
  examples(
    'the-binary-notice-gives-the-offset',
    { data: 'hit\0more\n' },
    [
      ['hit data', NOTICE],
      ['-H more data', `data: ${NOTICE}`],
    ],
    { tags: ['wording'] },
  ),
  examples('crlf-makes-the-return-part-of-the-line-end', { a: 'one\r\ntwo\n\r\n' }, [
    ['e$ a', ''],
    ['one a', 'one\r\n'],
    ['--crlf e$ a', 'one\r\n'],
    ['--crlf -cx "one|two" a', '2\r\n'],
    ['--crlf -n ^$ a', '3:\r\n'],
    ["--crlf -o 'n.*' a", 'ne\r\n'],
  ]),
  examples('null-data-splits-records-at-nul', { a: 'one\ntwo\0three' }, [
    ['--null-data two a', 'one\ntwo\0'],
    ['--null-data -n three a', '2:three\0'],
  ]),
  examples(
    'gzip-files-are-searched-on-request',
    {
      'a.gz': bytes(gzipSync(lines('first', 'hit hit hit hit'))),
      'b.tgz': bytes(gzipSync(lines('hit hit hit hit'))),
      'bad.gz': 'not gzip\n',
      plain: 'hit\n',
    },
    [
      ['-zn hit a.gz', '2:hit hit hit hit\n'],
      ['-zc hit a.gz b.tgz plain', unordered('a.gz:1 b.tgz:1 plain:1')],
      ['-z hit bad.gz plain', 'plain:hit\n', ERROR],
      ["-c 'hit hit hit'", ''],
    ],
  ),
  examples(
    'a-preprocessor-gets-the-path-and-the-content',
    {
      'a.txt': 'text\n',
      show: { content: '#!/bin/sh\necho "$1"; cat\n', mode: 0o755 },
    },
    [
      ['--pre ./show -n . a.txt', lines('1:a.txt', '2:text')],
      ["--pre ./show --pre-glob '!*.txt' . a.txt", 'text\n'],
      ["--pre '' . a.txt", 'text\n'],
      ['--pre ./show -z . a.txt', 'text\n'],
      ['--pre ./show .', 'piped\n', { stdin: 'piped\n' }],
      ['--pre false . a.txt', '', ERROR],
      ['--pre ./absent . a.txt', '', ERROR],
    ],
  ),
]);

import { check, expectExit, expectThat, fill, topic, type Check, type CommandInput } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, examples, FAILS, launches, QUIRK } from '../cases.js';
import type { FilterCase } from '../filter-dialect.js';
import { quote } from '../pools/strings.js';

const INSTANTS = [
  '0',
  '1',
  '-1',
  '59',
  '86399',
  '86400',
  '-86401',
  '951782400',
  '951868800',
  '1078012800',
  '1709251199',
  '1735689599',
  '1609459200',
  '1672531200',
  '1721044800',
  '2147483648',
  '4107542400',
  '-2208988800',
  '253402300799',
  '1.5',
  '1700000000.75',
  '-0.5',
  '43200',
];
const BROKEN_DOWN = [
  '[2024,1,29,23,59,59,4,59]',
  '[1970,0,1,0,0,0,0,0]',
  '[2021,0,3,12,0,0,0,2]',
  '[2023,12,1,0,0,0,0,0]',
  '[2023,0,32,25,61,61,0,0]',
  '[2023,-1,0,0,0,0,0,0]',
  '[1969,11,31,23,59,58,3,364]',
  '[2001,2,4,5,6,7.9,0,62]',
  '[2020,5,15,8,30,0]',
  '[2020,5,15]',
  '[2020]',
  '[2020,"5",15,0,0,0,0,0]',
];
const DIRECTIVES = Array.from('YymdeHIMSjaAbBpuwUWVGgCDFTRhntz%', (letter) => `"%${letter}"`);
const STAMPS = [
  '1970-01-01T00:00:00Z',
  '2024-02-29T23:59:59Z',
  '1969-07-20T20:17:40Z',
  '1900-03-01T00:00:00Z',
  '2038-01-19T03:14:08Z',
  '9999-12-31T23:59:59Z',
  '2023-02-30T00:00:00Z',
  '2016-12-31T23:59:60Z',
  '2024-1-2T3:4:5Z',
  '2024-13-01T00:00:00Z',
  '2024-01-01T24:00:00Z',
  '2024-01-01T00:00:00',
  '2024-01-01T00:00:00.5Z',
  '2024-01-01T00:00:00+01:00',
  '2024-01-01 00:00:00Z',
  '2024-01-01',
  '2024-01-01T00:00:00Zx',
  '2024-01-01t00:00:00z',
  '',
].map(quote);
const PARSES: FilterCase[] = [
  ['"31/12/1999"', '"%d/%m/%Y"'],
  ['"1 March 2100"', '"%d %B %Y"'],
  ['"Tue, 29 feb 2000"', '"%a, %d %b %Y"'],
  ['"68-01-02"', '"%y-%m-%d"'],
  ['"69-01-02"', '"%y-%m-%d"'],
  ['"2020-01-05 12:30 AM"', '"%Y-%m-%d %I:%M %p"'],
  ['"2020-01-05 12:30 PM"', '"%Y-%m-%d %I:%M %p"'],
  ['"2020 366"', '"%Y %j"'],
  ['"20201231"', '"%Y%m%d"'],
  ['"2020-01-05   07:08:09"', '"%Y-%m-%d %T"'],
  ['"5% 2020-03-01"', '"%H%% %Y-%m-%d"'],
  ['"2020-01-05x"', '"%Y-%m-%d"'],
  ['"2020-01"', '"%Y-%m-%d"'],
  ['"2020-01-32"', '"%Y-%m-%d"'],
];

/** Spelt out in full, so that no zone database is needed. */
const ZONES = ['JST-9', 'EST5EDT,M3.2.0,M11.1.0', 'IST-5:30'];

/** Checks run in UTC anyway. This puts it in the repro too. */
const UTC = { env: { TZ: 'UTC' } };

const writesDate = (name: string): Check[] =>
  builtin(name, 'writes-utc-in-iso-8601', {
    use: ['0', name],
    examples: [['951782400.9', name, '"2000-02-29T00:00:00Z"']],
    values: () => [cross([...INSTANTS, ...BROKEN_DOWN], name)],
  });

const readsDate = (name: string): Check[] =>
  builtin(name, 'reads-only-utc-in-iso-8601', {
    use: ['"1970-01-02T00:00:00Z"', name],
    examples: [
      ['"2000-02-29T00:00:01Z"', name, '951782401'],
      ['"2000-02-29"', name, FAILS],
    ],
    values: () => [cross(STAMPS, name)],
  });

const inZones = (filter: string): CommandInput[] =>
  ZONES.map((TZ) => ({ args: ['-c', filter], stdin: '0 1721044800 1710054000 1710053999 -1.5', env: { TZ } }));

export default topic(
  'dates',
  [
    builtin('gmtime', 'counts-months-and-year-days-from-zero', {
      use: ['0', 'gmtime'],
      examples: [['951868800.25', 'gmtime', '[2000,2,1,0,0,0.25,3,60]']],
      values: () => [
        cross([...INSTANTS, '1e30'], 'gmtime'),
        drawn(60, (fc) => fc.integer({ min: -2e9, max: 2e9 }).map(String), 'gmtime'),
      ],
    }),
    builtin('mktime', 'inverts-gmtime-and-carries-overflow', {
      use: ['[1970,0,2,0,0,0,0,0]', 'mktime'],
      examples: [
        ['[2000,2,1,0,0,0,3,60]', 'mktime', '951868800'],
        ['[1970,0,1,0,0,90,0,0]', 'mktime', '90'],
      ],
      values: () => [
        cross(BROKEN_DOWN, 'mktime'),
        cross(
          INSTANTS.filter((instant) => !/^-(1|0\.5)$/.test(instant)),
          'gmtime | mktime',
        ),
      ],
    }),
    writesDate('todate'),
    writesDate('todateiso8601'),
    readsDate('fromdate'),
    readsDate('fromdateiso8601'),
    builtin('strftime', 'formats-seconds-or-a-broken-down-time', {
      use: ['0', 'strftime(§)', '"%Y"'],
      examples: [
        ['951868800', 'strftime("%A %e %B %Y, day %j")', '"Wednesday  1 March 2000, day 061"'],
        ['[2001,1,3,4,5,6,6,33]', 'strftime("%d.%m.%y %T")', '"03.02.01 04:05:06"'],
      ],
      values: () => [
        cross(['0', '1609459200', '1709251199', '1721044800'], fill('strftime(§)', [...DIRECTIVES, '""', '"é%Y😀"'])),
        cross([...INSTANTS, ...BROKEN_DOWN], 'strftime("%Y-%m-%d %T %a %j")'),
      ],
    }),
    builtin('strptime', 'fills-in-the-weekday-and-year-day', {
      use: ['"2020-03-01"', 'strptime(§)', '"%Y-%m-%d"'],
      examples: [
        ['"01.03.2000 17:45"', 'strptime("%d.%m.%Y %H:%M")', '[2000,2,1,17,45,0,3,60]'],
        ['"soon"', 'strptime("%Y")', FAILS],
      ],
      values: () => [
        PARSES.map(([input, pattern]): FilterCase => [input, `strptime(${pattern})`]),
        cross(STAMPS, 'strptime("%Y-%m-%dT%H:%M:%SZ")'),
      ],
      quirkyTypes: true,
    }),
    builtin('localtime', 'is-gmtime-in-utc', {
      use: ['0', 'localtime'],
      examples: [['86400', 'localtime', '[1970,0,2,0,0,0,5,1]']],
      values: () => [cross(INSTANTS, 'localtime')],
      options: UTC,
    }),
    builtin('strflocaltime', 'is-strftime-in-utc', {
      use: ['0', 'strflocaltime(§)', '"%H"'],
      examples: [['3600', 'strflocaltime("%H:%M %z")', '"01:00 +0000"']],
      values: () => [cross([...INSTANTS, ...BROKEN_DOWN], 'strflocaltime("%Y-%m-%d %T")')],
      options: UTC,
    }),
    launches('localtime-follows-tz', () => inZones('localtime')),
    launches('strflocaltime-follows-tz', () => inZones('strflocaltime("%Y-%m-%d %T %Z %z")')),
    launches('utc-functions-ignore-tz', () =>
      [
        'gmtime',
        'todate',
        'strftime("%d %T")',
        '"2024-07-01T00:00:00Z" | fromdate',
        '[2024,6,1,0,0,0,0,0] | mktime',
      ].flatMap(inZones),
    ),
    examples(
      'the-zone-is-gmt-to-strftime-and-utc-to-strflocaltime',
      [['0', 'strftime("%Z"), strflocaltime("%Z")', '"GMT"', '"UTC"']],
      { ...QUIRK, ...UTC },
    ),
    check(
      'now-is-the-time-in-seconds',
      async (context) => {
        const before = Date.now() / 1000;
        const printed = expectExit(await context.launch(['-n', 'now']), 0, 'now');
        const [now, after] = [Number(printed), Date.now() / 1000];
        expectThat(now >= before - 1 && now <= after + 1, 'the seconds since 1970, at the time of the launch', printed);
      },
      { covers: ['now/0'] },
    ),
  ].flat(),
);

// A build that accepts an option and ignores it must fail. Upstream with the option taken away stands for that build.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, expectThat, written } from '@recipkg-tests/core';
import { pinnedProgram, runWith } from '@recipkg-tests/core/testing';
import { commandOf } from '../../src/driver.js';
import { filtersOf, isGraph, REQUIRED_FILTERS } from '../../src/features.js';
import ffmpeg from '../../src/index.js';
import { filterItem, ONLY_ACCEPTED, optionItem } from '../../src/surface.js';
import { optionIn } from '../../src/uses.js';

const { skip } = await pinnedProgram(ffmpeg);

const SWITCHES = new RegExp(
  `^-(${[
    'y|n|yn|[avsd]n|stdin|stats|hide_banner|report|xerror|re|bitexact|shortest|copyts|start_at_zero|copyinkf|force_fps',
    'accurate_seek|auto(rotate|scale|_conversion_filters)|display_[hv]flip|(ignore|copy)_unknown|recast_media',
    'benchmark(_all)?|dump|hex|debug_ts|vstats|print_graphs|find_stream_info|fix_sub_duration(_heartbeat)?',
    'L|license|version|buildconf|formats|codecs|protocols|filters|(en|de)coders|(de)?muxers|devices|pix_fmts|bsfs',
    'layouts|sample_fmts|dispositions|colors|hwaccels|sections|unit|prefix|byte_binary_prefix|sexagesimal|pretty',
    'count_\\w+|private|analyze_frames|show_(?!entries|data_hash|log|optional_fields)\\w+',
  ].join('|')})$`,
);

const NOT_TRIED = [
  ...Object.keys(ONLY_ACCEPTED),
  // Options of the libraries that scripts send, and that need only be accepted.
  ...['-threads', '-probesize', '-analyzeduration', '-strict', '-maxrate', '-minrate', '-bufsize'],
  ...['-err_detect', '-flags', '-flush_packets'],
  // Their cases fail only a build that is quick, and a busy machine can make any build slow.
  ...['-re', '-readrate', '-readrate_initial_burst'],
];

/** Each option of a launch: its item, its value, and the arguments without it or with another value. */
function* optionsOf({ program, args }) {
  for (let at = 0; at < args.length && args[at] !== '--'; at++) {
    const [index, option] = [at, optionIn(args[at])];
    if (option === undefined) continue;
    const value = SWITCHES.test(option) ? undefined : args[++at];
    const without = args.toSpliced(index, at - index + 1);
    yield { item: optionItem(program, option), value, without, giving: (other) => args.with(index + 1, other) };
    if (!isGraph(args, at)) continue;
    for (const { name, options } of filtersOf(['-vf', value]))
      for (const key of REQUIRED_FILTERS.includes(name) ? options : []) {
        const setting = `${key}=(?:'[^']*'|[^:,;[])*`;
        const pattern = new RegExp(`(?<=${name}=)${setting}:?|(?<=${name}=[^,;]*):${setting}`);
        yield { item: filterItem(name, key), without: args.with(at, value.replace(pattern, '')) };
      }
  }
}

/** For each item, its uses in any case, the shortest case first. */
async function usesByItem() {
  const uses = new Map();
  const listing = ffmpeg.checks.map(({ id, scriptsOf, driver }) =>
    check(id, async (context) => {
      for (const script of scriptsOf(context))
        for (const { step } of script.cases[0].exchanges)
          for (const use of optionsOf(step))
            uses.set(use.item, [...(uses.get(use.item) ?? []), { ...use, driver, script, step }]);
    }),
  );
  await runWith({ ...ffmpeg, checks: listing }, {}, { jobs: 1 });
  for (const list of uses.values())
    list.sort((one, other) => commandOf(one.script.source).length - commandOf(other.script.source).length);
  return uses;
}

/** Passes once some case differs with its arguments changed. */
function caught(id, what, uses, change) {
  const tryEach = async (context) => {
    let differs = false;
    const watched = Object.create(context, {
      fail: { value: () => (differs = true) },
      pass: { value: () => undefined },
      ...Object.fromEntries(['exhausted', 'surface'].map((name) => [name, { value: context[name] }])),
    });
    for (const use of uses) {
      const exchanges = use.script.cases[0].exchanges.map((exchange) =>
        exchange.step === use.step ? { ...exchange, step: { ...use.step, args: change(use) } } : exchange,
      );
      await written(id, use.driver, [{ ...use.script, cases: [{ exchanges }] }]).run(watched);
      if (differs) return;
    }
    expectThat(false, 'a difference', what);
  };
  return check(id, tryEach, { needs: ['ffmpeg', 'ffprobe'] });
}

test('dropping any option that a case uses is caught, and so is fixing its value', { skip }, async (t) => {
  const tried = [...(await usesByItem())].filter(([item]) => !NOT_TRIED.includes(item));
  const checks = tried.flatMap(([item, uses], index) => {
    const { value } = uses[0];
    const others = uses.filter((use) => use.value !== value);
    return [
      caught(`dropped/${index}`, `no ${item}`, uses, ({ without }) => without),
      ...(others.length > 0
        ? [caught(`fixed/${index}`, `always ${item} ${value}`, others, ({ giving }) => giving(value))]
        : []),
    ];
  });
  t.diagnostic(`${tried.length} options, ${checks.length} faults`);
  assert.ok(tried.length > 300);
  const missed = (await runWith({ ...ffmpeg, checks }, {})).filter(({ status }) => status !== 'pass');
  assert.deepEqual(
    missed.map(({ failures, reason }) => reason ?? failures[0].actual),
    [],
  );
});

// How a filter graph is written.
import { topic } from '@recipkg-tests/core';
import { DECODED, each, examples, FAILS, recorded, refusals, TO_RAW, wav } from '../cases.js';
import { GRID, STEREO } from '../inputs.js';

const graphs = (...rest: string[]): string[] => each('-i unit.wav -i stereo.wav -filter_complex §', ...rest);
const simple = (...filters: string[]): string[] => each(`${GRID} -vf § ${TO_RAW}`, ...filters);

/** The value is printed as the filter got it. Only the shell's quoting is added. */
function printed(value: string): string {
  const graph = `ametadata=add:key=k:value=${value},ametadata=print:file=-`;
  return `-i unit.wav -af "${graph.replace(/["\\]/g, '\\$&')}" -f null -`;
}

/** Each expression is worked out as a volume, so its output holds a thousand times its value. */
function computed(expressions: string): string {
  const outputs = expressions.split(' ').map((expression, at) => `-af "volume='${expression}'" -f s16le ${at + 1}.s16`);
  return `-i unit.wav ${outputs.join(' ')}`;
}

export default topic('syntax', [
  recorded(
    'values-are-placed-and-then-named',
    simple(
      'crop=3:1:y=3:x=1',
      'crop=y=0:x=2:h=2:w=1',
      'crop=w=3:h=1:w=2',
      'crop=2',
      'crop',
      'crop=1:2:0:0:',
      "'crop=w= 1 : h=3'",
      '"crop=\'1:1:3:0\'"',
    ),
  ),
  recorded(
    'a-chain-runs-from-left-to-right',
    simple(
      'crop=3:3:1:1,crop=1:1:0:1',
      'scale=8:4:flags=neighbor,crop=3:1:0:0',
      'crop=2:1:0:0,',
      "'crop=1:1:2:2;'",
      "'[in]crop=2:2:0:2[out]'",
      "'crop=3:3:0:0[x];[x]crop=1:3:2:0'",
      "'sws_flags=neighbor;scale=8:4'",
    ),
  ),
  recorded(
    'labels-join-chains-in-any-order',
    graphs(
      "'[b]volume=3[c];[0]volume=2[b]' -map [c] out.wav",
      "' [1:a:0] volume=2 [a b] ; [a b] volume=2 [Out_1.x] ' -map [Out_1.x] out.wav",
      "'[0]volume=2[x];[x]volume=2[x];[x]volume=2[x]' -map [x] out.wav",
      "'[0]volume=2[a];[0]volume=3[A]' -map [A] a.wav -map [a] b.wav",
      "'[0]asplit[side],volume=2,[side]amix=weights=1 10:normalize=0' out.wav",
      "'[0:0]volume=2[1];[1]volume=2' out.wav",
      "'[0]volume=2[x]' -filter_complex '[1]volume=3[y]' -map [y] a.wav -map [x] b.wav",
      "'[0]volume=2[x]' -filter_complex '[x]volume=3[y]' -map [y] out.wav",
      "'[0]volume=5[x]' -map [x] a.wav b.wav",
      `'[1]volume=2[x];[0]volume=3[y]' -map [y] -map 0 -map [x] ${DECODED}`,
      "'[1]volume=0.5[x]' -map [x] -t 0.2 -c:a pcm_s24le out.wav",
    ),
  ),
  recorded('an-unlabelled-input-takes-the-first-unused-stream', [
    ...graphs('volume=2 out.wav', `'volume=2;volume=3' ${DECODED}`),
    '-i show.mkv -filter_complex [0:a]volume=3 out.wav',
    '-i show.mkv -filter_complex [0:a:m:language:fra]volume=2 out.wav',
    `-i show.mkv -filter_complex [0]crop=1:1:1:0 ${TO_RAW}`,
    `-i show.mkv -filter_complex '[0:v:1]crop=1:1:3:0[v];[0:5]volume=2[a]' -map [a] -map [v] ${DECODED}`,
    '-filter_complex sine=1:r=4:d=1 out.wav',
  ]),
  refusals('a-malformed-graph-is-refused', [
    ...simple('crop=2:2', "''", 'crop=2:2,,crop=1:1', 'crop=w=2:2', "'crop=min(2,3):2'", "'crop=(2:2'"),
    ...simple("'crop=2:2;crop=1:1'", 'volume=2', 'fps=1:0:near:round:5'),
    ...graphs("'[0volume=2' out.wav", "'[0][1]volume=2' out.wav", "'[0]volume=2[a][b]' -map [a] out.wav"),
    ...graphs("'[0]volume=2[a]' out.wav", "'[0]volume=2[a]' -map [a] -af volume=2 out.wav", 'amix=inputs=3 out.wav'),
  ]),
  recorded(
    'a-value-is-unescaped-twice',
    [
      ...[
        String.raw`a\,b\;c`,
        String.raw`'a,b;c[d]'`,
        String.raw`a\\:b`,
        String.raw`'a\:b'`,
        String.raw`\'a:b\'`,
        String.raw`it\\\'s`,
      ],
      ...[
        String.raw`'it'\\\''s'`,
        String.raw`a\\\\b`,
        String.raw`'a\\b'`,
        String.raw`\[x\]`,
        'a=b=c',
        '  a  b  ',
        String.raw`\\\ a\\\ `,
      ],
      ...["a'b c'd", '"é" 100%', String.raw`C\\:/x\\\\y`, String.raw`a\nb`],
    ].map(printed),
  ),
  recorded('a-file-name-is-escaped-as-any-value', [
    ...each(
      '-filter_complex § out.wav',
      String.raw`"amovie='at 10\:30.wav'"`,
      String.raw`"amovie=it\\\\\\'s a song.wav"`,
      `"amovie='é, [1]; 50% off.wav'"`,
    ),
  ]),
  recorded(
    'expressions-follow-upstream-s-arithmetic',
    [
      ...[
        '1+2*3 (1+2)*3 8-2-1 8/4/2',
        '7/2 1/3 -7/2 2*-3',
        '2^3^2/100 -2^2 2^-1 2*3^2',
        'mod(7,3) mod(-7,3) mod(5.5,2) gcd(12,18)',
      ],
      ...[
        'floor(-1.5) ceil(-1.5) trunc(-1.5) round(-1.5) round(2.5)',
        'gt(2,2) gte(2,2) lt(2,2) lte(2,2) eq(2,2) not(3)',
      ],
      ...[
        'between(1,1,2) between(2,1,2) between(3,1,2) clip(5,1,2) clip(0,1,2)',
        'if(0,5) if(-1,5) if(0,5,6) ifnot(0,7) ifnot(1,7,8)',
      ],
      ...['min(1,2) max(-1,-2) abs(-3) sgn(-3) lerp(2,4,0.25)', 'sqrt(2) pow(2,0.5) exp(1) log(10) hypot(3,4)'],
      ...['sin(PI/6) cos(PI) tan(1) atan2(1,2) asin(1) E PHI', 'bitand(12,10) bitor(12,10) isnan(0/0) isinf(1/0)'],
      ...[
        'st(0,3);ld(0)*2 st(1,1);while(lt(ld(1),9),st(1,ld(1)*2))',
        '500m 0.002k 1Ki/1024 0x10 1e-1 .5',
        '6dB -6dB 0dB +3dB',
      ],
    ].map(computed),
    { tolerance: 1 },
  ),
  recorded('a-filter-can-be-switched-on-for-a-time', [
    ...each(`-i talk.mkv -af "volume=0:enable='§'" out.wav`, 'gte(t,1)', 'between(t,0.5,1.5)', 'eq(n,2)+eq(n,4)'),
  ]),
  examples('conversions-are-inserted-unless-forbidden', [
    ['-noauto_conversion_filters -i stereo.wav -af volume=1:precision=fixed out.wav', wav(STEREO, { channels: 2 })],
    ['-noauto_conversion_filters -i stereo.wav -af volume=1 out.wav', FAILS],
  ]),
  recorded('a-change-of-size-restarts-the-graph', [
    ...each(`§ -i grow%d.pgm -sws_flags neighbor ${TO_RAW}`, '', '-drop_changed 1'),
    `-i grow%d.pgm -noautoscale ${TO_RAW}`,
    ...each(
      `§ -i grow%d.pgm -vf scale=2*n+2:1:eval=frame:flags=neighbor -noautoscale ${TO_RAW}`,
      '',
      '-reinit_filter 0',
    ),
  ]),
]);

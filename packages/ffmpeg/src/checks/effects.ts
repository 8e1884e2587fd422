// Filters that scripts often use, beyond those that the recipe requires.
import { topic } from '@recipkg-tests/core';
import { DECODED, each, recorded, TO_RAW } from '../cases.js';
import { COUNT, GRID, YUV } from '../inputs.js';

const timed = (...filters: string[]): string[] => each(`${COUNT} -vf "§" ${DECODED}`, ...filters);
const drawn = (...filters: string[]): string[] => each(`${GRID} -vf "§" out.y4m`, ...filters);
const heard = (input: string, ...filters: string[]): string[] => each(`-i ${input} -af "§" out.wav`, ...filters);
const WHITE = 'color=white:s=2x2:r=2:d=0.5';

export default topic('effects', [
  recorded('select-keeps-the-frames-that-it-names', [
    ...timed(
      String.raw`select=eq(n\,3)`,
      "select='between(t,1,2)'",
      "select='isnan(prev_selected_t)+gte(t-prev_selected_t,1.5)'",
    ),
    `-i groups.mkv -an -vf "select='eq(pict_type,I)'" ${DECODED}`,
  ]),
  recorded('setpts-computes-each-time', timed('setpts=PTS+1/TB', 'setpts=N/(1*TB)', 'setpts=0.5*PTS')),
  recorded('frames-are-added-and-repeated', timed('tpad=start=2:start_mode=clone')),
  recorded(
    'pad-centres-and-colours',
    [
      ...drawn('pad=6:6:-1:-1', 'pad=width=iw+1:height=ih+1:x=1:color=0x808080'),
      `${GRID} -vf "crop=3:3,pad=ceil(iw/2)*2:ceil(ih/2)*2" out.y4m`,
    ],
    { tolerance: 1 },
  ),
  recorded(
    'turns-compose-in-order',
    drawn('transpose=1,hflip', 'hflip,transpose=1', 'crop=4:2:0:0,transpose=1:passthrough=landscape'),
  ),
  recorded('aspects-are-ratios', [
    ...drawn('setsar=1', 'setdar=16/9', 'setsar=2,scale=8:4:flags=neighbor'),
    ...each(`${GRID} -aspect § out.y4m`, '1.5'),
  ]),
  recorded(
    'overlay-ends-as-told',
    each(
      `-f lavfi -i color=black:s=4x2:r=2:d=1.5 -f lavfi -i ${WHITE} -filter_complex "overlay=§" out.y4m`,
      '0:0',
      'eof_action=pass',
      'shortest=1',
      "enable='gte(t,1)'",
    ),
    { tolerance: 1 },
  ),
  recorded('stacks-take-their-inputs-in-order', [
    `-i sizes.mkv -filter_complex [0:1][0:0][0:1]hstack=inputs=3 ${TO_RAW}`,
    `-i late.mkv -i talk.mkv -filter_complex [1:v][0:v]vstack ${DECODED}`,
  ]),
  recorded(
    'colours-are-names-or-digits',
    each(`-f lavfi -i "color=c=§:s=2x2:d=0.04,format=rgba" ${TO_RAW}`, 'DarkOrange', '#10a0Ff', 'green@0.5'),
  ),
  recorded('planes-can-be-mapped-by-value', each(`${YUV} -vf "§" out.y4m`, "lutyuv=y='clip(val,80,160)'"), {
    tolerance: 1,
  }),
  recorded(
    'a-stored-rotation-or-crop-is-applied',
    [
      ...each(
        `§ -i turned.mkv ${DECODED}`,
        '',
        '-noautorotate',
        '-display_rotation 0',
        '-display_rotation:v:0 180',
        '-display_vflip',
      ),
      `-i turned.mkv -vf crop=iw:1:0:0 ${DECODED}`,
      '-i turned.mkv -c copy out.mkv',
      '-display_rotation 90 -i late.mkv -c copy out.mkv',
      ...each(`§ -i framed.mkv ${DECODED}`, '', '-apply_cropping none'),
    ],
    { uses: ['filter transpose', 'filter hflip', 'filter vflip'] },
  ),
  recorded('a-delay-is-given-for-each-channel', heard('stereo.wav', 'adelay=100', 'adelay=100:all=1', 'adelay=0|2S')),
  recorded('padding-ends-as-told', [
    ...heard('short.wav', 'apad=pad_dur=0.3', 'apad=whole_dur=0.2'),
    '-i unit.wav -af apad -t 0.4 out.wav',
  ]),
  recorded('a-fade-holds-its-end', heard('level.wav', 'afade=in:st=0.3:d=0.4', 'afade=t=out:ss=2:ns=4'), {
    tolerance: 1,
  }),
  recorded(
    'channels-are-named-or-numbered',
    [
      ...heard('six.wav', 'pan=stereo|FL=FC+BL|FR=LFE', 'channelmap=map=FC-FL|BR-FR:channel_layout=stereo'),
      '-i six.wav -filter_complex channelsplit=channel_layout=5.1:channels=FC out.wav',
    ],
    { tolerance: 1 },
  ),
  recorded('aselect-and-asetpts-close-a-gap', [
    `-i talk.mkv -vn -af "aselect='not(between(t,0.5,1.5))',asetpts=N/SR/TB" ${DECODED}`,
  ]),
  recorded(
    'bitstream-filters-change-copied-packets',
    each('-i talk.mkv -an -c copy § out.mkv', '-bsf:v setts=ts=2*TS', '-bsf setts=ts=TS+100,setts=ts=3*TS'),
  ),
]);

// Every option of the filters that the recipe requires.
import { topic } from '@recipkg-tests/core';
import { DECODED, each, probed, recorded, refusals, TO_RAW } from '../cases.js';
import { COUNT, FLAT, GRID, SPOTS, YUV } from '../inputs.js';

const WIDE = '-f rawvideo -pix_fmt gray -s 6x4 -i wide.raw';
/** Of one shade, so that only sizes are compared. */
const BLANK = '-f rawvideo -pix_fmt gray -s 6x4 -i blank.raw';
const COLOURS = '-f rawvideo -pix_fmt yuv444p -s 4x4 -i colours.raw';
const sized = (input: string, ...options: string[]): string[] =>
  each(`${input} -vf "scale=§:flags=neighbor" out.y4m`, ...options);
const mixed = (...options: string[]): string[] =>
  each("-i level.wav -i ramp.wav -filter_complex 'amix=§' out.wav", ...options);
/** Only the middle of an even slope is shown, so that any good scaler gives the same. */
const resited = (from: string, to: string, ...options: string[]): string[] =>
  each(
    `-f rawvideo -pix_fmt yuv${from}p -s 16x16 -i slope${from}.raw -vf scale=flags=bilinear:§,crop=4:4 -pix_fmt yuv${to}p ${TO_RAW}`,
    ...options,
  );
const withGain = (...options: string[]): string[] =>
  each(
    "-i tone.wav -metadata 'REPLAYGAIN_TRACK_GAIN=-6 dB' -metadata 'REPLAYGAIN_ALBUM_GAIN=6 dB' -metadata REPLAYGAIN_ALBUM_PEAK=0.8 tmp.flac && -i tmp.flac -af volume=§ -ss 0.01 -t 0.001 out.wav",
    ...options,
  );

export default topic('filters', [
  recorded(
    'sine-takes-a-pitch-a-rate-and-a-length',
    [
      ...each(
        '-f lavfi -i sine=§ out.wav',
        'frequency=2:sample_rate=16:duration=1',
        'f=0.5:r=8:d=1500ms',
        '3:0:20:0.5',
        'd=0.0005',
      ),
      ...each('-f lavfi -i sine=f=10:r=200:§ -t 0.1 out.wav', 'beep_factor=4', 'b=2.5'),
      ...each('-f lavfi -i sine=f=1:r=8:§ -frames:a 3 out.wav', 'samples_per_frame=2'),
    ],
    { tolerance: 1 },
  ),
  recorded(
    'volume-takes-a-precision-and-a-time-to-evaluate',
    [
      ...each(
        '-i level.wav -t 0.2 -af volume=§ out.wav',
        '0.01:precision=fixed',
        'volume=-1',
        '1.5:double',
        'sample_rate/20',
      ),
      ...each('-i talk.mkv -af volume=§ out.wav', 'n:eval=frame', "'pts/4':eval=frame"),
      '-i short.wav -af volume=4,volume=0.25 out.wav',
      '-i short.wav -af volume=4:precision=fixed,volume=0.25:precision=fixed out.wav',
    ],
    { tolerance: 1 },
  ),
  recorded(
    'volume-applies-a-stored-gain-when-asked',
    withGain(
      'replaygain=ignore',
      'replaygain=track',
      'replaygain=album',
      'replaygain=album:replaygain_noclip=0',
      'replaygain=track:replaygain_preamp=3',
    ),
    { tolerance: 1 },
  ),
  recorded(
    'amix-weighs-and-ends-its-inputs',
    [
      ...mixed(
        'duration=first',
        'duration=shortest:weights=3 1',
        'dropout_transition=0',
        'normalize=false:weights=1 -1',
        'normalize=0:weights=0.5',
        'weights=0 1',
      ),
      // The longer input comes first. Once the first has ended, the steps of the fade depend on upstream's threads.
      '-i ramp.wav -i level.wav -filter_complex amix=inputs=2 out.wav',
      '-i ramp.wav -i level.wav -filter_complex amix=duration=first:normalize=0 out.wav',
      '-i short.wav -i short.wav -filter_complex amix=normalize=0 out.wav',
      "-i unit.wav -filter_complex '[0][0][0]amix=3:weights=1 2:normalize=0' out.wav",
    ],
    { tolerance: 1 },
  ),
  recorded('asplit-makes-as-many-copies-as-asked', [
    '-i unit.wav -filter_complex asplit=outputs=3[a][b][c] -map [c] c.wav -map [a] a.wav -map [b] b.wav',
    '-i stereo.wav -af asplit=1 out.wav',
    `-i unit.wav -filter_complex asplit=3 ${DECODED}`,
    '-i ramp.wav -filter_complex asplit[a][b] -map [a] -t 0.2 a.wav -map [b] -ss 1.7 b.wav',
  ]),
  recorded('crop-works-out-its-area', [
    ...each(
      `${WIDE} -vf "crop=§" out.y4m`,
      'out_w=3:out_h=1',
      'in_w-2:in_h-2',
      '2.6:1.4:0.6:1.5',
      '3:3',
      '2:2:-1:-1',
      '1:1:y+1:2',
      "'min(iw,ih)/2':ow:iw-ow:ih-oh",
      'a*2:1:0:0',
    ),
    `${COUNT} -vf crop=1:1:x=n/2 ${TO_RAW}`,
    `${COUNT} -vf "crop=1:1:'gte(t,2)':0" ${TO_RAW}`,
    `-i late.mkv -vf scale=4:2:flags=neighbor,crop=4:1:keep_aspect=1,crop=iw*sar:1 ${TO_RAW}`,
    `${YUV} -vf crop=3:3:1:1:exact=1 ${TO_RAW}`,
    `${YUV} -vf crop=2*hsub:vsub:0:1 ${TO_RAW}`,
  ]),
  recorded(
    'scale-works-out-a-missing-side',
    sized(
      BLANK,
      'width=12:height=4',
      'w=3:h=8',
      'size=12x2',
      's=6x12',
      '4:-1',
      '5:-2',
      '-4:5',
      '0:8',
      '-1:-1',
      'iw*0.75:ih',
      "'min(99,iw)':-2",
      'trunc(iw/4)*2:ow/a',
    ),
  ),
  recorded('scale-fits-a-box', [
    ...sized(BLANK, '12:12:force_original_aspect_ratio=decrease', '3:8:force_original_aspect_ratio=increase'),
    ...sized(
      BLANK,
      '15:15:force_original_aspect_ratio=1:force_divisible_by=4',
      '7:7:force_original_aspect_ratio=2:force_divisible_by=4',
    ),
    ...sized('-i clip.y4m', '4:2', '4:2:reset_sar=1', '6*dar:6'),
  ]),
  recorded(
    'scale-takes-a-method-and-its-parameters',
    [
      ...each(
        `${SPOTS} -vf scale=8:4:§ out.y4m`,
        'flags=gauss',
        'flags=bicubic:param0=1',
        'flags=bicubic:param1=0',
        'flags=bilinear+accurate_rnd',
      ),
      `${GRID} -vf scale=4:8:interl=1:flags=bilinear out.y4m`,
    ],
    { tolerance: 2 },
  ),
  recorded(
    'scale-converts-range-and-matrix',
    [
      ...each(`${COLOURS} -vf scale=§ ${TO_RAW}`, 'in_range=full:out_range=tv', 'in_range=limited:out_range=pc'),
      ...each(`${COLOURS} -vf scale=in_color_matrix=§ -pix_fmt rgb24 ${TO_RAW}`, 'bt601', 'bt709'),
      `${FLAT} -vf scale=out_color_matrix=bt2020 -pix_fmt yuv444p ${TO_RAW}`,
    ],
    { tolerance: 2 },
  ),
  // No case converts. For that, upstream spends seconds on a table, and would time out on a busy machine.
  recorded(
    'scale-labels-primaries-and-transfer',
    each(
      probed(`${FLAT} -vf scale=§ -c:v ffv1`, 'tmp.mkv', 'stream=color_primaries,color_transfer'),
      'in_primaries=bt470m:in_transfer=linear',
      'in_primaries=bt2020:in_transfer=bt709:out_primaries=bt2020:out_transfer=bt709',
    ),
  ),
  recorded(
    'scale-places-chroma',
    [
      ...resited('444', '420', 'out_chroma_loc=topleft', 'out_h_chr_pos=256:out_v_chr_pos=0'),
      ...resited('420', '444', 'in_chroma_loc=bottomleft', 'in_h_chr_pos=256:in_v_chr_pos=0'),
    ],
    { tolerance: 2 },
  ),
  recorded('fps-takes-a-start-a-rounding-and-an-ending', [
    ...each(
      `${COUNT} -vf fps=§ ${DECODED}`,
      'fps=1',
      '1:round=down',
      '3:round=zero',
      'source_fps*2',
      '2:start_time=1',
      '4/5:eof_action=pass',
      '4/5:eof_action=round',
    ),
    `-copyts -i late.mkv -vf fps=2:start_time=0 ${DECODED}`,
    `-copyts -i late.mkv -vf fps=4 ${DECODED}`,
    ...each('-i late.mkv -vf fps§ -frames:v 1 out.y4m', '', '=ntsc'),
  ]),
  refusals('a-value-out-of-range-is-refused', [
    ...each('-i unit.wav -af § out.wav', 'volume=2', 'volume=1:eval=nosuch', 'volume=replaygain_preamp=16', 'asplit=0'),
    ...each(`${GRID} -vf § ${TO_RAW}`, 'crop=-1:2', 'scale=ow:oh', 'scale=2:2:flags=nosuch', 'fps=0'),
    '-f lavfi -i sine=f=-1:d=1 out.wav',
  ]),
]);

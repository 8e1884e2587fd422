import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, file, recorded, wav, type MediaCheck } from '../cases.js';
import { RAMP, SHORT, STEREO } from '../inputs.js';

function filtering(id: string, input: string, ...filters: string[]): MediaCheck {
  return recorded(
    id,
    filters.map((filter) => `-i ${input} -af "${filter}" out.wav`),
    { tolerance: 1 },
  );
}

export default topic('audio', [
  examples('pcm-passes-through-unchanged', [
    ['-i short.wav out.wav', wav(SHORT)],
    ['-i stereo.wav -f s16le out.s16', file('out.s16', STEREO)],
    ['-f s16le -ar 7 -ac 2 -i short.s16 out.wav', wav(SHORT, { rate: 7, channels: 2 })],
    ['-f s16le -sample_rate 9 -ch_layout stereo -i short.s16 out.wav', wav(SHORT, { rate: 9, channels: 2 })],
    ['-i deep.wav out.wav', wav([0x1234, -0x1234, 0x7fff, 1])],
    ['-i cut.wav out.wav', wav(RAMP.slice(0, 5))],
  ]),
  recorded(
    'sample-formats-convert-exactly',
    each('-i short.wav -c:a pcm_§ out.wav', 'u8', 's24le', 's32le', 'f32le', 'f64le', 'alaw', 'mulaw'),
  ),
  recorded('headerless-formats-keep-their-byte-order', [
    '-i short.wav -f s16be out.raw',
    '-i deep.wav -f s24le out.raw',
    ...each('-f § -ar 10 -i short.s16 out.wav', 's16be', 'u8', 'mulaw'),
  ]),
  examples(
    'volume-scales-and-clips',
    [
      ['-i short.wav -af volume=2 out.wav', wav([2000, -2000, 6000, -6000, 32767, -32768])],
      ['-i short.wav -af volume=-20dB out.wav', wav([100, -100, 300, -300, 3277, -3277])],
    ],
    { tolerance: 1 },
  ),
  examples(
    'stereo-averages-to-mono-and-mono-spreads-at-equal-power',
    [
      ['-i stereo.wav -ac 1 out.wav', wav([-100, -100, 1500, 1000])],
      [
        '-i short.wav -ac 2 out.wav',
        wav(
          SHORT.flatMap((sample) => [sample, sample]).map((sample) => Math.round(sample * Math.SQRT1_2)),
          { channels: 2 },
        ),
      ],
      ['-i short.wav -ch_layout nosuch out.wav', FAILS],
    ],
    { tolerance: 1 },
  ),
  recorded(
    'surround-mixes-by-speaker',
    [
      '-i six.wav out.wav',
      '-i six.wav -ac 2 out.wav',
      '-i six.wav -ac 1 out.wav',
      '-i six.wav -ch_layout quad out.wav',
      '-i stereo.wav -channel_layout 5.1 out.wav',
    ],
    { tolerance: 2 },
  ),
  // The tone's peak is 8,000. A resampler with another filter stays within 1% of that; one that shifts time does not.
  recorded(
    'resampling-keeps-pitch-length-and-level',
    each('-i tone.wav -ar § out.wav', '4000', '16000', '11025', '44100'),
    { tolerance: 80 },
  ),
  recorded(
    'aresample-and-aformat-convert-in-a-graph',
    each('-i tone.wav -af § out.wav', 'aresample=6000', 'aformat=r=4000:cl=stereo'),
    { tolerance: 80 },
  ),
  filtering(
    'pan-mixes-by-formula',
    'stereo.wav',
    'pan=mono|c0=c1',
    'pan=stereo|FL=FR|FR=0.5*FL-0.25*FR',
    'pan=mono|c0<c0+c1',
  ),
  filtering('channelmap-reorders', 'stereo.wav', 'channelmap=1|0:stereo'),
  recorded('channels-split-and-merge', [
    "-i stereo.wav -filter_complex 'channelsplit[l][r]' -map [l] -f s16le l.s16 -map [r] -f s16le r.s16",
    '-i short.wav -i ramp.wav -filter_complex amerge out.wav',
    '-i ramp.wav -i ramp.wav -filter_complex [1]volume=2[b];[0][b]join out.wav',
  ]),
  filtering('afade-follows-its-curve', 'level.wav', 'afade=t=in:d=0.5', 'afade=t=out:st=0.3:d=0.5:curve=qsin'),
  filtering('adelay-and-apad-add-silence', 'stereo.wav', 'adelay=200|100', 'apad=pad_len=2', 'apad=whole_dur=1'),
  filtering('areverse-and-aloop-reorder-samples', 'short.wav', 'areverse', 'aloop=loop=1:size=6'),
  filtering('asetrate-changes-only-the-rate', 'short.wav', 'asetrate=20'),
  filtering(
    'a-volume-can-follow-time',
    'level.wav',
    "asetnsamples=2,volume='t':eval=frame",
    "asetnsamples=2,volume=0:enable='between(t,0.3,0.7)'",
  ),
  recorded('acrossfade-overlaps-two-inputs', ['-i level.wav -i ramp.wav -filter_complex acrossfade=d=0.5 out.wav'], {
    tolerance: 1,
  }),
  recorded(
    'high-and-low-pass-filters-shape-a-tone',
    each('-i tone.wav -af § out.wav', 'lowpass=300', 'highpass=f=700:p=1'),
    { tolerance: 4 },
  ),
  examples(
    'atempo-changes-length-and-not-pitch',
    [
      [
        '-f lavfi -i sine=500:r=8000:d=2 -af atempo=2 -f s16le out.tone',
        file('out.tone', '1 s of 500 Hz, with a root mean square of', [2896]),
      ],
    ],
    { tolerance: 150 },
  ),
  examples(
    'a-long-recording-survives-many-buffers',
    [
      [
        '-f lavfi -i sine=1000:r=44100:d=10 tmp.wav && -ss 2 -i tmp.wav -ar 8000 -f s16le out.tone',
        file('out.tone', '8 s of 1000 Hz, with a root mean square of', [2896]),
      ],
    ],
    { tolerance: 30 },
  ),
  examples('loudness-and-silence-are-reported', [
    [
      'loud -i level.wav -af volumedetect -f null -',
      { shows: '', stderr: /mean_volume: -10\.3 dB[^]*max_volume: -10\.3 dB/ },
    ],
    [
      'loud -i level.wav -af apad=pad_dur=1,silencedetect=d=0.5 -f null -',
      { shows: '', stderr: /silence_start: 1\b[^]*silence_end: 2\b/ },
    ],
  ]),
]);

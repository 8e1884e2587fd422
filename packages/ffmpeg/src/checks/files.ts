// File names, sequences of pictures, and containers.
import { topic } from '@recipkg-tests/core';
import { DECODED, each, examples, FAILS, probed, recorded, refusals, TO_RAW, wav } from '../cases.js';
import { COUNT, SHORT } from '../inputs.js';

const PACED = '-stats_period 0.05 -progress - -re -f lavfi -i sine=10:r=100:samples_per_frame=5';

export default topic('files', [
  recorded('a-name-may-hold-any-character', [
    ...each(
      '-i § out.wav',
      `"it's a song.wav"`,
      '-dash.wav',
      "'file:at 10:30.wav'",
      "'é, [1]; 50% off.wav'",
      'sub/../sub/inner.wav',
    ),
    ...each('-i unit.wav §', '-- -out.wav', "'naïve name.v2.wav'", 'take%d.wav'),
    'ffprobe -of json -show_entries format=filename -- -dash.wav',
    "ffprobe -of json -show_entries format=filename 'file:at 10:30.wav'",
  ]),
  recorded('content-decides-an-input-and-the-name-an-output', [
    '-i misnamed.mp3 out.wav',
    '-i unit.wav OUT.WAV',
    '-i unit.wav -c copy out.mka',
    '-f s16le -ar 10 -i unit.wav out.wav',
    '-f s16le -ar 10 -skip_initial_bytes 8 -i short.s16 out.wav',
  ]),
  refusals('an-unreadable-input-is-refused', [
    '-i unit.wav out.wav',
    ...each(
      '§ out.wav',
      '-i empty.wav',
      '-f matroska -i unit.wav',
      '-i unit.wav -i absent.wav',
      '-i -',
      '-protocol_whitelist pipe -i unit.wav',
    ),
  ]),
  examples('every-output-needs-consent', [
    ['-i short.wav old.wav < no.txt', { shows: '', anyStatus: true, stderr: /already exists/ }],
    [
      '-nostdin -stdin -i short.wav old.wav < yes.txt',
      { shows: wav(SHORT, { name: 'old.wav' }), stderr: /already exists/ },
    ],
    ['-y -i short.wav -t 0.1 ramp.wav', wav([1000], { name: 'ramp.wav' })],
    ['-y -i absent.wav old.wav', { fails: true, shows: '' }],
    ['-n -i short.wav file:old.wav', { shows: '', anyStatus: true, stderr: /already exists/ }],
    ['-n -i short.wav -f s16le - > out.s16', /^\[out\.s16\]\n {2}1000 -1000 /],
  ]),
  examples('a-q-on-stdin-ends-the-work-unless-stdin-is-off', [
    [`${PACED} -t 3600 -f s16le tmp.s16 < quit.txt`, { shows: /^progress=end$/m, stderr: /^/ }],
    [`-nostdin ${PACED} -t 0.8 -f s16le tmp.s16 < quit.txt`, /^total_size=160\n[^]*^progress=end$/m],
  ]),
  recorded(
    'every-spelling-of-a-pipe-works',
    [
      '-f s16le -ar 10 -i pipe: -f s16le pipe: < short.s16 > out.s16',
      '-f wav -ss 1.5 -i - out.wav < ramp.wav',
      '-i unit.wav -i fd: -map 1 out.wav < stereo.wav',
      '-nostdin -i - out.wav < unit.wav',
      '-i stereo.wav -f s16le - -t 0.1 out.wav > out.s16',
      'loud -i unit.wav -f s16le pipe:1 > out.s16',
      "-f s16le -ar 10 -i 'data:audio/L16;base64,AQACAA==' out.wav",
    ],
    { anyLog: true },
  ),
  recorded('a-sequence-ends-at-its-first-gap', [
    ...each(
      `§ ${DECODED}`,
      '-i gap%03d.pgm',
      '-start_number 6 -i gap%03d.pgm',
      '-start_number_range 9 -i far%d.pgm',
      "-pattern_type glob -framerate 1/2 -i 'gap*.pgm'",
    ),
    ...each(`§ ${DECODED}`, '-loop 1 -framerate 2 -t 2.5 -i pic%d.pgm'),
    `-f image2pipe -c:v pgm -framerate 4 -i - ${DECODED} < pic1.pgm`,
  ]),
  recorded(
    'a-name-is-a-pattern-only-of-the-chosen-type',
    each(
      `-f image2 -pattern_type § ${TO_RAW}`,
      "none -i '[2] lone.pgm'",
      "glob -i '[2] lone.pgm'",
      "none -i '%d literal.pgm'",
    ),
  ),
  recorded('pictures-are-numbered-as-the-name-says', [
    ...each(
      `${COUNT} §`,
      '-t 1 -start_number 0 out%02d.png',
      '-t 1 -start_number 99 out%02d.png',
      "-frames:v 1 '50%%-%d.png'",
      '-ss 1 -frames:v 1 out.png',
    ),
    ...each(`${COUNT} §`, '-vf fps=1 out%d.png', '-frames:v 1 -f image2pipe -c:v png - > out.png'),
  ]),
  examples('several-pictures-need-a-pattern', [
    [`${COUNT} -frames:v 1 out.png`, /^\[out\.png\]\n2x1/],
    [`${COUNT} out.png`, FAILS],
    [`-i far%d.pgm ${TO_RAW}`, FAILS],
  ]),
  recorded('segments-start-at-key-frames', [
    ...each(
      '-i groups.mkv -an -c copy -f segment § out%d.mkv',
      '-segment_time 1',
      '-segment_time 2 -reset_timestamps 1',
      '-segment_times 1.5 -segment_start_number 5',
      '-segment_frames 3 -segment_list out.csv',
    ),
  ]),
  recorded(
    'a-playlist-names-its-segments',
    each(
      '-i groups.mkv -an -c copy -hls_time 1 -hls_segment_filename tmp.%d.ts § out.m3u8',
      '-hls_playlist_type vod',
      '-hls_list_size 2 -start_number 4',
    ),
  ),
  recorded('each-extension-has-its-format', [
    ...['aiff', 'flac'].map((extension) =>
      probed('-i tone.wav', `tmp.${extension}`, 'format=format_name:stream=codec_name,duration'),
    ),
  ]),
  recorded(
    'a-layout-is-guessed-up-to-a-limit',
    each('§ -i six.wav -c copy out.wav', '-guess_layout_max 2', "-channel_layout '5.1(side)'"),
  ),
  recorded('a-decoder-of-another-kind-can-be-forced', [`-recast_media -f data -c:0 pgm -i pic1.pgm -map 0 ${TO_RAW}`]),
  recorded('attachments-can-be-saved', [
    '-dump_attachment:t out.txt -i show.mkv -map 0:0 -c copy tmp.mkv',
    "-dump_attachment:7 '' -i show.mkv -map 0:0 -c copy tmp.mkv",
  ]),
  examples('a-session-description-is-saved', [
    ['-i tone.wav -c:a pcm_mulaw -f rtp -sdp_file out.sdp tmp.rtp', /^\[out\.sdp\]\nv=0[^]*^m=audio 0 RTP\/AVP 0/m],
  ]),
]);

// Options that steer an encoder, each seen in a property of the result and never in its bytes.
import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, holding, probed, recorded, type Example } from '../cases.js';
import { COUNT, SMOOTH } from '../inputs.js';

const MPEG2 = `${SMOOTH} -c:v mpeg2video`;
const matrixOf = (value: number): string => Array<number>(64).fill(value).join(',');
const runOf = (byte: number): RegExp => new RegExp(String.raw`( +${byte}\s*?){40}`);
const quantiser = (options: string, value: number): Example => [
  `${MPEG2} ${options} -progress - tmp.mkv`,
  new RegExp(`^stream_0_0_q=${value}\\.0$`, 'm'),
];

export default topic('encoders', [
  recorded(
    'key-frames-are-forced-by-time-or-formula',
    each(
      '§ -an -c:v mpeg2video -g 99 -sc_threshold 1000000000 out.mkv',
      ...each('-i talk.mkv -force_key_frames §', '1,00:00:02.5', "'expr:gte(t,n_forced*1.5)'", "'expr:eq(mod(n,2),0)'"),
      '-i groups.mkv -force_key_frames source',
      '-i talk.mkv -i book.mkv -force_key_frames chapters',
    ),
  ),
  examples('the-quantiser-has-several-spellings', [
    quantiser('-qscale:v 9', 9),
    quantiser('-qscale 6', 6),
    quantiser('-q 11', 11),
  ]),
  examples('a-matrix-is-written-into-the-stream', [
    // The first matrix starts one bit before a byte does.
    [`${MPEG2} -frames:v 1 -intra_matrix ${matrixOf(8)} -f rawvideo out.raw`, runOf(16)],
    [`${MPEG2} -frames:v 1 -inter_matrix ${matrixOf(77)} -f rawvideo out.raw`, runOf(77)],
    [`${MPEG2} -inter_matrix 1,2,3 -f rawvideo out.raw`, FAILS],
  ]),
  examples('a-picture-takes-a-matrix-for-its-colours', [
    [`${SMOOTH} -frames:v 1 -c:v mjpeg -q:v 8 -chroma_intra_matrix ${matrixOf(77)} -f rawvideo out.raw`, runOf(77)],
  ]),
  examples('a-first-pass-leaves-a-log-for-the-second', [
    [`${MPEG2} -pass 1 tmp.mkv`, /^\[ffmpeg2pass-0\.log\]\n./],
    [`${MPEG2} -pass 1 -passlogfile first tmp.mkv`, /^\[first-0\.log\]\n./],
    [`${MPEG2} -pass 2 tmp.mkv`, FAILS],
  ]),
  recorded(
    'a-bit-rate-takes-a-prefix',
    each(
      probed('-i tone.wav -ar 48000 -c:a mp2 §', 'tmp.mkv', 'stream=bit_rate'),
      '-b:a 0.128M',
      '-b 56k -b:v 1M -b:a 80k',
      '-b:v 32k',
    ),
  ),
  examples(
    'a-video-bit-rate-is-logged',
    each(`loud ${MPEG2} § tmp.mkv`, '-b:v 1.5M', '-b 1500k').map((command): Example => [
      command,
      { shows: '', stderr: holding(/Video: mpeg2video.* 1500 kb\/s/) },
    ]),
  ),
  examples('an-audio-quality-sets-the-nominal-rate', [
    [probed('-i tone.wav -ar 44100 -c:a libvorbis -aq 8', 'tmp.ogg', 'stream=bit_rate'), /"140000"/],
    [probed('-i tone.wav -ar 44100 -c:a libvorbis -q:a 0', 'tmp.ogg', 'stream=bit_rate'), /"48000"/],
  ]),
  recorded('a-depth-can-be-declared', [
    probed('-i late.mkv -pix_fmt gray16le -c:v ffv1 -bits_per_raw_sample 12', 'tmp.mkv', 'stream=bits_per_raw_sample'),
  ]),
  recorded('light-levels-are-stored', [
    probed(
      "-mastering_display 'G(10000,30000)B(5000,2500)R(35000,15000)WP(15000,16000)L(6000000,50)' -i late.mkv -c copy",
      'tmp.mkv',
      'stream_side_data=red_x,green_y,max_luminance',
    ),
    probed('-content_light 900,300 -i late.mkv -c copy', 'tmp.mkv', 'stream_side_data=max_content,max_average'),
  ]),
  recorded('tags-and-a-timecode-are-stored-in-mov', [
    probed('-i groups.mkv -an -c copy -vtag xdv2', 'tmp.mov', 'stream=codec_tag_string'),
    probed(`${MPEG2} -timecode 01:02:03:04`, 'tmp.mov', 'stream=codec_type:stream_tags=timecode'),
  ]),
  recorded(
    'a-target-sets-size-rate-and-codecs',
    [
      probed(
        `${COUNT} -t 0.1 -target pal-vcd -pix_fmt yuv420p`,
        'tmp.mpg',
        'stream=codec_name,width,height,r_frame_rate',
      ),
    ],
    { uses: ['muxer vcd', 'encoder mpeg1video'] },
  ),
  examples('a-tag-must-suit-its-codec', [
    [probed('-i tone.wav -c copy -atag sowt', 'tmp.mov', 'stream=codec_tag_string'), /"sowt"/],
    ['-i tone.wav -c copy -atag twos out.mov', FAILS],
  ]),
  examples('streams-can-be-grouped', [
    [
      'loud -i unit.wav -c copy -stream_group type=iamf_audio_element:id=1:st=0,layer=ch_layout=mono -f null -',
      { shows: '', stderr: /Stream group #0:0: IAMF Audio Element:\s+Layer 0: mono/ },
    ],
  ]),
  examples('a-timecode-is-grouped-with-its-video', [
    [
      `${MPEG2} -timecode 10:00:00:00 tmp.mov && ffprobe -of flat -show_stream_groups tmp.mov`,
      /^stream_groups\.stream_group\.0\.nb_streams=2$/m,
    ],
  ]),
  examples('h264-takes-the-options-that-scripts-send', [
    [
      probed(`${SMOOTH} -c:v libx264 -level 4.1 -bf 0`, 'tmp.mp4', 'stream=level,has_b_frames'),
      holding(/"has_b_frames": 0/, /"level": 41/),
    ],
    [probed(`${SMOOTH} -c:v libx264 -tune zerolatency`, 'tmp.mp4', 'stream=has_b_frames'), /"has_b_frames": 0/],
  ]),
  examples('hints-to-the-encoder-and-the-muxer-are-accepted', [
    [`${MPEG2} -rc_override 0,1,9 out.mkv`, /^frames at 0 \(40\) \(80\)$/m],
    ['-copytb 1 -i unit.wav -apad pad_len=2 -c copy out.wav', /^ {2}1000$/m],
  ]),
]);

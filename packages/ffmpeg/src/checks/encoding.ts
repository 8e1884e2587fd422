import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, file, probed, raw, recorded, TO_RAW, wav, type MediaCheck } from '../cases.js';
import { COUNT, RGB, rgbFrames, SMOOTH, SMOOTH_PIXELS, TONE } from '../inputs.js';

// These read back with the candidate's decoder. The decoding topic holds that to files which upstream made.

function lossyVideo(codec: string, options: string, container: string): MediaCheck {
  const command = `${SMOOTH} ${options} tmp.${container} && -i tmp.${container} -vf scale=out_range=tv -pix_fmt yuv420p ${TO_RAW}`;
  return examples(`${codec}-stays-close-to-its-source`, [[command, raw(SMOOTH_PIXELS)]], {
    tolerance: 8,
    uses: [`decoder ${codec}`],
  });
}

function lossyAudio(codec: string, options: string, container: string): MediaCheck {
  const command = `-f lavfi -i sine=500:r=48000:d=1 ${options} tmp.${container} && -i tmp.${container} -ar 8000 -f s16le out.tone`;
  const tone = file('out.tone', '1 s of 500 Hz, with a root mean square of', [2896]);
  return examples(`${codec}-keeps-pitch-and-level`, [[command, tone]], { tolerance: 250, uses: [`decoder ${codec}`] });
}

export default topic('encoding', [
  examples('ffv1-in-matroska-is-lossless', [
    [`${RGB} -vf fps=2 -c:v ffv1 -g 1 out.mkv`, file('out.mkv', 'track V_FFV1, 4x4', 'frames at 0 500')],
    [`${RGB} -c:v ffv1 tmp.mkv && -i tmp.mkv -pix_fmt rgb24 ${TO_RAW}`, raw(rgbFrames(0, 1, 2, 3))],
    [`${SMOOTH} -vcodec ffv1 tmp.mkv && -i tmp.mkv ${TO_RAW}`, raw(SMOOTH_PIXELS)],
    [`${RGB} -c:v ffv1 out.wav`, FAILS],
  ]),
  recorded('key-frames-come-at-the-interval', each(`${COUNT} -c:v ffv1 -g § out.mkv`, '2', '4')),
  recorded('key-frames-can-be-forced', [`${SMOOTH} -c:v mpeg4 -force_key_frames 0.08 out.mkv`]),
  examples('flac-is-lossless', [['-i tone.wav tmp.flac && -i tmp.flac out.wav', wav(TONE, { rate: 8000 })]]),
  examples('alac-is-lossless', [['-i tone.wav -c:a alac tmp.mkv && -i tmp.mkv out.wav', wav(TONE, { rate: 8000 })]], {
    uses: ['decoder alac'],
  }),
  recorded('a-sample-format-can-be-asked-for', [
    probed('-i tone.wav -sample_fmt s32', 'tmp.flac', 'stream=sample_fmt,bits_per_raw_sample'),
  ]),
  recorded(
    'a-bit-rate-can-be-asked-for',
    each(probed('-i tone.wav -ar 48000 -c:a mp2 §', 'tmp.mkv', 'stream=codec_name,bit_rate'), '-b:a 64k', '-ab 96000'),
  ),
  recorded(
    'h264-takes-a-profile-and-a-preset',
    each(
      probed(`${SMOOTH} -c:v libx264 §`, 'tmp.mp4', 'stream=profile'),
      '-profile:v main',
      '-preset ultrafast',
      '-crf 0',
      '-crf 30',
    ),
    { uses: ['decoder h264'] },
  ),
  examples('a-fixed-quantiser-is-kept', [
    [`${SMOOTH} -c:v mpeg4 -q:v 7 -progress - tmp.mkv`, /^stream_0_0_q=7\.0$/m],
    [`${SMOOTH} -c:v mpeg4 -q:v 12 -progress out.txt tmp.mkv`, /^\[out\.txt\][^]*^stream_0_0_q=12\.0$/m],
  ]),
  lossyVideo('mpeg4', '-c:v mpeg4 -q:v 2', 'mp4'),
  lossyVideo('mjpeg', '-c:v mjpeg -q:v 2', 'avi'),
  lossyVideo('h264', '-c:v libx264 -crf 10', 'mp4'),
  lossyVideo('vp9', '-c:v libvpx-vp9 -crf 4', 'webm'),
  lossyAudio('aac', '-c:a aac', 'mp4'),
  lossyAudio('mp3', '-c:a libmp3lame', 'mp3'),
  lossyAudio('opus', '-c:a libopus', 'ogg'),
  lossyAudio('vorbis', '-c:a libvorbis', 'ogg'),
  lossyAudio('ac3', '-c:a ac3', 'mkv'),
]);

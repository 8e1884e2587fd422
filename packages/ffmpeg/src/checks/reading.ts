// A reader that knows only its own writer's layout passes every other topic.
import { topic } from '@recipkg-tests/core';
import { COPIED, each, recorded, TO_RAW } from '../cases.js';

const probe = (entries: string, ...inputs: string[]): string[] =>
  each(`ffprobe -of json -show_entries ${entries} §`, ...inputs);

export default topic('reading', [
  recorded('only-the-data-chunk-of-a-wav-is-sound', [
    ...each('-i § out.wav', 'padded.wav', 'trailer.wav', 'roomy.wav'),
    '-i - out.wav < padded.wav',
    '-ss 0.2 -i trailer.wav -c copy out.wav',
    ...probe('format=duration:format_tags', 'trailer.wav'),
  ]),
  recorded(
    'a-wav-may-keep-its-size-elsewhere-or-nowhere',
    each('-i § out.wav', 'large.wav', 'unfinished.wav', 'hollow.wav'),
    {
      anyLog: true,
    },
  ),
  recorded('each-sample-format-is-read-and-clipped', [
    ...each('-i § out.wav', 'bytes.wav', 'words.wav', 'hot.wav', 'masked.wav'),
    '-i hot.wav -af volume=0.5 out.wav',
    '-i hot.wav -c:a pcm_f64le out.wav',
    ...probe('stream=codec_name,sample_fmt,bits_per_sample,duration_ts', 'bytes.wav', 'masked.wav'),
  ]),
  recorded('a-channel-mask-names-the-speakers', [
    ...probe('stream=channels,channel_layout', 'rear.wav'),
    '-i rear.wav out.wav',
  ]),
  recorded('an-odd-count-of-bytes-is-padded-but-not-counted', [
    '-i bytes.wav -c copy out.wav',
    '-i unit.wav -c:a pcm_s24le out.wav',
    '-i bytes.wav -c copy tmp.wav && -i tmp.wav out.wav',
  ]),
  recorded('a-matroska-block-may-hold-several-frames', [
    ...each('-i § out.wav', 'xiph.mkv', 'fixed.mkv', 'ebml.mkv'),
    ...probe('packet=size', 'xiph.mkv', 'fixed.mkv', 'ebml.mkv'),
  ]),
  recorded('matroska-times-have-a-scale-and-a-sign', [
    ...each(`-i § ${COPIED}`, 'coarse.mkv', 'early.mkv'),
    ...probe('stream=time_base:packet=pts,pts_time', 'coarse.mkv'),
  ]),
  recorded('matroska-may-have-gaps-and-no-sizes', [
    ...each(`-i § ${COPIED}`, 'grouped.mkv', 'live.mkv', '- < live.mkv'),
    ...probe('format=duration,nb_streams', 'live.mkv'),
  ]),
  recorded('y4m-fields-are-optional-and-in-any-order', each('-i § out.y4m', 'bare.y4m', 'noted.y4m')),
  recorded('chroma-of-an-odd-size-is-rounded-up', [
    ...each(`-i odd.y4m § ${TO_RAW}`, '', '-vf crop=2:2:0:0'),
    `-f rawvideo -pix_fmt yuv420p -s 1x1 -i count.raw -frames:v 3 ${TO_RAW}`,
  ]),
]);

// How the command line is read: the order, scope and spelling of options.
import { topic } from '@recipkg-tests/core';
import { COPIED, DECODED, each, examples, PLAIN_CODECS, recorded, refusals, TO_RAW, wav } from '../cases.js';
import { COUNT, FLAT, GRID, SHORT } from '../inputs.js';

export default topic('options', [
  recorded('the-last-value-wins', [
    ...each('-i ramp.wav § out.wav', '-t 1 -t 0.3', '-ss 1 -ss 1.7', '-f s16le -f wav'),
    '-ss 1.8 -ss 1.5 -i ramp.wav out.wav',
    '-f s16le -ar 5 -ar 7 -i short.s16 out.wav',
    ...each('-i stereo.wav § out.wav', '-ac 1 -ac 2', '-c:a pcm_u8 -acodec pcm_s24le'),
    ...each('-i stereo.wav § out.wav', '-c copy -c:a pcm_u8', '-c:a pcm_u8 -c copy', '-filter:a volume=0 -af volume=2'),
    ...each(`${COUNT} § ${TO_RAW}`, '-frames:v 1 -vframes 3', '-r 1 -r 4', '-vf crop=1:1:0:0 -filter:v crop=1:1:1:0'),
    `${GRID} -s 2x2 -s 8x4 -sws_flags neighbor -vf crop=2:2:0:0 ${TO_RAW}`,
    `${FLAT} -pix_fmt rgba -pix_fmt bgr24 ${TO_RAW}`,
  ]),
  recorded(
    'an-output-option-reaches-neither-neighbour',
    each(
      `-i film.mkv -sn ${PLAIN_CODECS} a.mkv -sn ${PLAIN_CODECS} § b.mkv -sn ${PLAIN_CODECS} c.mkv`,
      ...['-ss 0.5', '-to 0.5', '-an', '-map 0:a', '-r 4', '-s 4x1 -sws_flags neighbor', '-vf crop=1:1:1:0'],
      ...['-an -frames:v 1', '-c:a pcm_s24le', '-metadata title=Middle'],
      ...['-disposition:v forced', '-output_ts_offset 2', '-map_metadata -1', '-af volume=2'],
    ),
  ),
  recorded('a-format-or-codec-ends-at-its-file', [
    '-i short.wav -f s16le a.s16 b.wav',
    '-i deep.wav -c copy a.wav b.wav',
    '-f s16le -ar 5 -i short.s16 -i stereo.wav -map 1 out.wav',
    '-c:a pcm_u16le -i short.wav -i short.wav -map 0 a.wav -map 1 b.wav',
    '-f s16le -ar 5 -ac 2 -i short.s16 -f s16le -i short.s16 -map 1 out.wav',
    `${FLAT} -pix_fmt bgr24 -f rawvideo a.raw -f rawvideo b.raw`,
  ]),
  recorded(
    'an-input-option-reaches-neither-neighbour',
    each(
      `-i talk.mkv § -i talk.mkv -i talk.mkv -map 0 -map 1 -map 2 ${DECODED}`,
      ...['-ss 2', '-to 1', '-sseof -0.5', '-itsoffset 4', '-itsscale:v 2', '-r 4', '-vn'],
    ),
  ),
  recorded('global-options-and-files-stand-anywhere', [
    'out.wav -i short.wav',
    '-t 0.2 out.wav -ss 1 -i ramp.wav',
    '-i short.wav -map 1 a.wav -i stereo.wav -map 0 b.wav',
    '-filter_complex [0]volume=0.5[a] -i stereo.wav -map [a] out.wav',
    '-i stereo.wav -map [a] out.wav -filter_complex [0]volume=2[a]',
    `-i late.mkv ${COPIED} -copyts`,
    '-i short.wav -t 0.1 -y -ss 0.1 old.wav',
    '-i unit.wav out.wav -t 0 -af volume=0',
  ]),
  refusals('an-option-on-the-wrong-side-is-refused', [
    `-itsoffset 1 -i talk.mkv -map 0 ${COPIED}`,
    ...each(`§ -i talk.mkv ${COPIED}`, '-map 0', '-vf crop=1:1', '-frames:v 1', '-b:v 1k'),
    ...each(`-i talk.mkv § ${COPIED}`, '-itsoffset 1', '-sseof -1', '-stream_loop 1'),
  ]),
  refusals('a-misspelt-option-is-refused', [
    '-i ramp.wav -t 1 out.wav',
    ...each('-i ramp.wav § out.wav', '--t 1', '-t=1', '-yn', '-not 1', '-vsync 0'),
    '-i ramp.wav out.wav -t',
    '-framerate 5 -i ramp.wav out.wav',
    'ffprobe -show_format ramp.wav short.wav',
    'ffprobe -show_format ramp.wav -of',
    'ffprobe -nosuch 1 ramp.wav',
  ]),
  recorded('numbers-take-prefixes-and-other-bases', [
    ...each('-f s16le -ar § -i short.s16 out.wav', '44.1k', '1Ki', '0x20', '1e3', '1M', '010'),
    `${COUNT} -frames:v 2.0 ${TO_RAW}`,
  ]),
  refusals('a-bad-value-is-refused', [
    '-i stereo.wav -ac 1 out.wav',
    ...each('-i stereo.wav § out.wav', '-ac 1.5', '-ar 10Hz', '-ar -1', '-sample_fmt nosuch'),
    ...each(`${GRID} § ${TO_RAW}`, '-s 4', '-s 0x2', '-r 0', '-fps_mode nosuch'),
  ]),
  recorded('sizes-have-names-and-separators', [
    ...each(
      'ffprobe -of json -f rawvideo -video_size § -show_entries stream=width,height -nofind_stream_info grid.raw',
      'vga',
      'hd720',
    ),
    ...each(`${GRID} -sws_flags neighbor § out.y4m`, '-s 8:4', "-s '4*8'"),
  ]),
  recorded('a-slash-reads-the-value-from-a-file', [
    '-i ramp.wav -/t half.txt out.wav',
    '-i unit.wav -/metadata caption.txt out.wav',
    '-i unit.wav -/filter:a:0 graph.txt out.wav',
    '-i unit.wav -i unit.wav -/filter_complex mix.txt -map [mixed] out.wav',
  ]),
  recorded('presets-are-read-from-files', [
    `${COUNT} -fpre keys.ffpreset out.mkv`,
    `FFMPEG_DATADIR=. ${COUNT} -t 2 -vpre keys out.mkv # keys.ffpreset`,
    `AVCONV_DATADIR=. ${COUNT} -c:v ffv1 -pre:v keys out.mkv # keys.avpreset`,
    'FFMPEG_DATADIR=. -i unit.wav -apre deep out.wav # deep.ffpreset',
  ]),
  recorded('a-preset-can-choose-the-subtitle-codec', [
    'FFMPEG_DATADIR=. -i words.srt -spre plain out.mkv # plain.ffpreset',
  ]),
  examples('hints-are-accepted-and-change-no-result', [
    ...[
      '-cpuflags 0 -cpucount 1 -timelimit 600 -i short.wav',
      '-filter_threads 1 -filter_buffered_frames 100 -threads 1 -i short.wav -threads 0',
      '-filter_complex_threads 2 -i short.wav -filter_complex volume=1',
      '-thread_queue_size 512 -i short.wav -max_muxing_queue_size 1024 -muxing_queue_data_threshold 1M',
      '-probesize 1G -analyzeduration 200M -hwaccel none -i short.wav -strict -2',
      '-fflags +genpts+discardcorrupt -err_detect ignore_err -i short.wav -flags +global_header -flush_packets 1',
      '-readrate 1000 -readrate_catchup 2000 -canvas_size 4x4 -i short.wav -shortest_buf_duration 5 -fix_sub_duration_heartbeat',
    ].map((start): [string, string] => [`${start} out.wav`, wav(SHORT)]),
    ['ffprobe -cpuflags 0 -cpucount 1 -of csv -show_entries format=size ramp.wav', 'format,84\n'],
  ]),
]);

import { topic } from '@recipkg-tests/core';
import { each, recorded } from '../cases.js';
import { COUNT, RGB, SMOOTH } from '../inputs.js';

const CONTAINER = '-show_entries format=format_name,duration:stream=codec_name,codec_tag_string,width,sample_rate';

export default topic('formats', [
  recorded('y4m-carries-size-rate-and-aspect', ['-i clip.y4m out.y4m', '-i clip.y4m -c:v rawvideo out.mkv']),
  recorded(
    'pictures-are-read-in-sequence',
    each(
      '§ -c:v rawvideo out.mkv',
      '-framerate 5 -i pic%d.pgm',
      '-start_number 2 -i pic%d.pgm',
      "-pattern_type glob -i 'pic*.pgm'",
      '-loop 1 -t 0.12 -i pic2.pgm',
    ),
  ),
  recorded('frames-are-written-as-numbered-pictures', [
    `${COUNT} -frames:v 2 out%03d.png`,
    `${COUNT} -t 1 -start_number 9 out%d.png`,
    `${RGB} -update 1 out.png`,
  ]),
  recorded('subtitles-convert-between-formats', [
    '-i words.srt out.vtt',
    '-itsoffset 1 -i words.srt out.srt',
    '-i film.mkv out.srt',
    '-i words.srt -c:s srt out.mkv',
    '-i words.srt -scodec copy out.mkv',
  ]),
  recorded('hashes-cover-the-decoded-data', [
    ...each('-i short.wav -f § -', 'md5', 'crc', 'hash', 'hash -hash sha160'),
    '-i voices.mkv -map 0 -c copy -f streamhash -',
  ]),
  recorded('frame-checksums-list-each-packet', each(`${COUNT} -t 1 -bitexact -f § -`, 'framecrc', 'framemd5')),
  recorded('segment-cuts-at-times', ['-i book.mkv -c copy -f segment -segment_time 1 out%d.wav']),
  recorded('tee-writes-twice', ["-i short.wav -map 0 -c:a pcm_s16le -f tee 'a.wav|[f=s16le]b.s16'"]),
  recorded('aiff-and-au-are-big-endian', each('-i stereo.wav -bitexact -f § out.raw', 'aiff', 'au')),
  recorded('mp4-holds-video-and-can-lead-with-its-index', [
    `${SMOOTH} -c:v mpeg4 tmp.mp4 && ffprobe -of json ${CONTAINER} tmp.mp4`,
    `${SMOOTH} -c:v mpeg4 -movflags +faststart -f mp4 out.boxes`,
    `${SMOOTH} -c:v mpeg4 -f mp4 out.boxes`,
    `${SMOOTH} -c:v mpeg4 -movflags frag_keyframe+empty_moov -f mp4 out.boxes`,
  ]),
  recorded(
    'avi-takes-a-codec-tag',
    each(`${SMOOTH} -c:v mpeg4 § tmp.avi && ffprobe -of json ${CONTAINER} tmp.avi`, '', '-tag:v XVID'),
  ),
]);

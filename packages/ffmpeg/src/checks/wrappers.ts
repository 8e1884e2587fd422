// Commands in the shapes that three widely used wrappers build. They leave the log at its default level.
import { topic } from '@recipkg-tests/core';
import { COPIED, DECODED, each, examples, holding, PLAIN_CODECS, recorded, TO_RAW, type MediaCheck } from '../cases.js';
import { GRID } from '../inputs.js';

const sent = (id: string, commands: string[], tolerance?: number): MediaCheck =>
  recorded(
    id,
    commands.map((command) => `loud ${command}`),
    { anyLog: true, tolerance },
  );

/** yt-dlp puts `file:` before every name, and asks every format for an option that only MP4 has. */
function download(inputs: string, options: string, output = 'out.mkv'): string {
  return `-y -loglevel repeat+info ${inputs.replace(/[\w]+\.\w+/g, '-i file:$&')} ${options} -movflags +faststart file:${output}`;
}
const EVERY_STREAM = '-map 0 -dn -ignore_unknown -c copy';
const shown = (entries: string, name: string): string => ` && ffprobe -of json -show_entries ${entries} ${name}`;

export default topic('wrappers', [
  sent('ffmpeg-python-sorts-options-and-ends-with-the-global-ones', [
    '-ss 0.5 -t 1 -i ramp.wav -ac 1 -acodec pcm_s24le -ar 10 old.wav -y',
    '-i stereo.wav -f s16le -acodec pcm_s16le - -loglevel quiet -nostdin > out.s16',
    '-f rawvideo -pix_fmt rgb24 -s 2x2 -i pipe: -f rawvideo -pix_fmt bgr24 pipe: -hide_banner < flat.raw > out.raw',
    '-i talk.mkv -i short.wav -map 0:v -map 1:a -acodec copy -vcodec copy out.mkv -nostats',
    '-f concat -safe 0 -i list.txt -c copy out.wav -n',
    '-i show.mkv -map 0:3 a.wav -map 0:a:0 -to 0.5 b.wav',
  ]),
  sent(
    'ffmpeg-python-gives-every-filter-a-chain-of-its-own',
    [
      `-i talk.mkv -filter_complex '[0]crop=1:1:1:0[s0];[s0]fps=fps=1:round=up[s1]' -map [s1] ${TO_RAW}`,
      `-ss 1 -i talk.mkv -filter_complex '[0]scale=4:-1:flags=neighbor[s0]' -map [s0] -vframes 1 ${TO_RAW}`,
      "-i ramp.wav -filter_complex '[0:a]asplit=2[s0][s1];[s0]volume=volume=3[s2];[s2][s1]amix=duration=first:inputs=2[s3]' -map [s3] out.wav",
      `-i talk.mkv -filter_complex '[0:a]volume=2[s0]' -map 0:v -map [s0] -acodec pcm_s16le -vcodec copy out.mkv`,
    ],
    1,
  ),
  sent('ffmpeg-python-cuts-joins-and-overlays', [
    `-i talk.mkv -filter_complex '[0]trim=end_frame=6:start_frame=4[s0];[s0]setpts=PTS-STARTPTS[s1];[0]trim=end_frame=1:start_frame=0[s2];[s1][s2]concat=n=2[s3]' -map [s3] ${DECODED}`,
    `-i talk.mkv -i offset.mkv -filter_complex '[0:v][0:a][1:v][1:a]concat=a=1:n=2:v=1[s0][s1]' -map [s0] -map [s1] ${DECODED}`,
    String.raw`-i talk.mkv -filter_complex '[0]select=gte(n\,3)[s0]' -map [s0] -f image2 -vcodec png -vframes 1 pipe: > out.png`,
    "-i groups.mkv -i clip.y4m -filter_complex '[1]hflip[s0];[0][s0]overlay=eof_action=repeat[s1]' -map [s1] -t 1 out.y4m",
  ]),
  sent('fluent-ffmpeg-puts-y-after-its-inputs', [
    '-ss 00:00:00.500 -i ramp.wav -y -acodec pcm_s16le -ac 1 -ar 10 -filter:a volume=2,volume=0.25 -t 0.5 -f wav old.wav',
    '-f wav -i pipe:0 -acodec pcm_u8 -b:a 128k -vn -f wav pipe:1 < stereo.wav > out.wav',
    '-r 4 -i talk.mkv -y -an -vcodec rawvideo -b:v 1024k -maxrate 1024k -minrate 1024k -bufsize 3M -r 2 -f matroska out.mkv',
    '-i talk.mkv -y -vn -acodec copy a.wav -an -vcodec ffv1 -strict experimental -vframes 2 b.mkv',
    "-i unit.wav -i unit.wav -y -filter_complex '[0:a]volume=2[a];[a][1:a]amix=inputs=2:duration=longest[out]' -map [out] out.wav",
  ]),
  sent(
    'fluent-ffmpeg-sizes-by-formula',
    [
      ...each(
        `${GRID} -y -sws_flags neighbor -filter:v "§" out.y4m`,
        'scale=w=8:h=trunc(ow/a/2)*2',
        'scale=w=trunc(oh*a/2)*2:h=12',
        'scale=w=trunc(iw*0.5/2)*2:h=trunc(ih*0.5/2)*2',
      ),
      `${GRID} -y -filter:v "scale=w='if(gt(a,2),8,trunc(4*a/2)*2)':h='if(lt(a,2),4,trunc(8/a/2)*2)',pad=w=8:h=4:x='if(gt(a,2),0,(8-iw)/2)':y='if(lt(a,2),0,(4-ih)/2)':color=black" out.y4m`,
      `-i clip.y4m -y -sws_flags neighbor -filter:v "scale=w='if(gt(sar,1),iw*sar*3,iw)':h='if(lt(sar,1),ih/sar,ih)',setsar=1" out.y4m`,
    ],
    1,
  ),
  sent('fluent-ffmpeg-takes-screenshots-and-merges', [
    "-ss 0.5 -i talk.mkv -y -filter_complex 'split=2[screen0][screen1]' -vframes 1 -map [screen0] tn_1.png -vframes 1 -map [screen1] -ss 1.5 tn_2.png",
    `-i talk.mkv -i talk.mkv -y -filter_complex concat=n=2:v=1:a=1 ${DECODED}`,
    `-loop 1 -i pic1.pgm -y -r 2 -t 1 ${TO_RAW}`,
  ]),
  sent('wrappers-probe-whole-files', [
    'ffprobe -show_format -show_streams -of json talk.mkv',
    'ffprobe -show_streams -show_format turned.mkv',
    'ffprobe -show_streams -show_format pipe:0 < stereo.wav',
    'ffprobe -hide_banner -show_format -show_streams -print_format json -show_chapters file:album.mkv',
    'ffprobe -show_streams file:six.wav',
  ]),
  examples('wrappers-read-the-version-and-the-start-of-work', [
    [
      'loud -bsfs',
      { shows: /^Bitstream filters:/, stderr: holding(/^ffmpeg version \S+/, /^ +libavformat +[\d. ]+ \/ +[\d. ]+$/) },
    ],
    ['ffprobe loud -bsfs', { shows: /^Bitstream filters:/, stderr: /^ffprobe version \S+/ }],
    [
      `loud -i talk.mkv -y ${PLAIN_CODECS} tmp.mkv`,
      {
        shows: '',
        stderr:
          /Input #0, matroska,webm,[^]*Duration: 00:00:03\.00,[^]*Video: [^]*Audio: [^]*Stream mapping:[^]*Output #0/,
      },
    ],
  ]),
  sent('yt-dlp-merges-remuxes-and-extracts', [
    download('talk.mkv voices.mkv', '-c copy -map 0:v:0 -map 1:a:0'),
    download('show.mkv', EVERY_STREAM),
    download('talk.mkv', '-vn', 'out.wav'),
    download('voices.mkv', '-vn -acodec copy', 'out.mka'),
    `-y -ss 1.0 -t 1.5 -i file:groups.mkv -ss 1.0 -t 1.5 -i file:talk.mkv -c copy -map 0:0 -map 1:1 -f matroska file:out.mkv`,
    `-y -hide_banner -i file:film.mkv -c copy -f matroska - > out.mkv`,
  ]),
  sent('yt-dlp-embeds-tags-chapters-and-files', [
    download(
      'talk.mkv marks.txt',
      `${EVERY_STREAM} -map_metadata 1 -write_id3v1 1 -metadata 'title=A: "b" = c' -metadata date=20240229 -metadata 'purl=a/b?v=1&t=2' -metadata:s:1 language=eng`,
    ),
    download(
      'film.mkv words.srt overlap.srt',
      `${EVERY_STREAM} -map -0:s -map 1:0 -metadata:s:s:0 language=eng -map 2:0 -metadata:s:s:1 language=deu -metadata:s:s:1 handler_name=German -metadata:s:s:1 title=German`,
    ),
    download(
      'show.mkv',
      `${EVERY_STREAM} -map -0:7 -attach file:half.txt -metadata:s:7 mimetype=application/json -metadata:s:7 filename=info.json`,
    ),
  ]),
  sent('yt-dlp-cuts-and-mends', [
    `-y -loglevel repeat+info -hide_banner -nostdin -f concat -safe 0 -i file:pieces.txt ${EVERY_STREAM} -movflags +faststart file:out.mkv`,
    download('offset.mkv', '-c copy -bsf setts=ts=TS-STARTPTS -map 0 -dn -ignore_unknown -ss 0.001'),
    `-y -ss 1.0 -t 1.0 -i file:album.mkv -map 0 -dn -ignore_unknown ${COPIED}`,
    download('cues.vtt', '-f srt', 'out.srt'),
    `-y -f image2 -pattern_type none -i 'file:[2] lone.pgm' -update 1 -movflags +faststart 'file:100%%.png'`,
  ]),
  recorded(
    'yt-dlp-writes-mp4',
    [
      download('strange.ts', `${EVERY_STREAM} -f mp4`, 'out.boxes'),
      download('groups.mkv', `${EVERY_STREAM} -an -aspect 1.777778`, 'tmp.mp4') +
        shown('stream=display_aspect_ratio', 'tmp.mp4'),
      download(
        'tone.wav',
        '-c:a alac -metadata title=Tide -metadata album_artist=All -metadata track=3/9 -metadata purl=x',
        'tmp.m4a',
      ) + shown('format_tags=title,album_artist,track,purl', 'tmp.m4a'),
      `-i tone.wav -ar 48000 -c:a aac tmp.ts && ${download('tmp.ts', `${EVERY_STREAM} -f mp4 -bsf:a aac_adtstoasc`, 'tmp.mp4')}${shown('stream=codec_name,sample_rate', 'tmp.mp4')}`,
    ],
    { anyLog: true },
  ),
  recorded(
    'yt-dlp-writes-mp3',
    [
      download('tone.wav', '-vn -acodec libmp3lame -b:a 32.0k -metadata title=Tide', 'tmp.mp3') +
        shown('stream=codec_name,bit_rate:format_tags=title', 'tmp.mp3'),
    ],
    { anyLog: true },
  ),
  examples('yt-dlp-asks-for-older-mp3-tags', [
    // The bytes spell "ID3" and version 3 at the start, and "TAG" and the title near the end.
    [
      '-i tone.wav -c:a libmp3lame -write_id3v1 1 -id3v2_version 3 -metadata title=Hi -f mp3 out.raw',
      /^\[out\.raw\]\s+73 68 51 3 [^]*\s84\s+65\s+71\s+72\s+105\s/,
    ],
  ]),
]);

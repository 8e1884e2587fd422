import { sh, type Fault } from '../command/fault.js';
import { AUDIO, VIDEO } from './inputs.js';

export const timeFaults: Fault[] = [
  {
    id: 'seek-keeps-clock-for-output-to',
    mistake: "After -ss on the input, an output's -to still counts from the start of the input.",
    source: 'https://github.com/alfg/ffmpeg-commander/issues/37',
    shell: sh`if ! has copyts && has to; then
        end=$at position=$value
        if scope $at && [ $name = output ] && ! has ss && scope && has ss && scope $at && [ $name = i ]; then
          drop $end; before $to -to "$position"; run
        fi
      fi`,
    witness: sh`ffmpeg ${AUDIO} a.wav; ffmpeg -ss 0.25 -i a.wav -to 0.5 -f s16le - | wc -c`,
  },
  {
    id: 'seek-stops-at-keyframe',
    mistake: '-ss on an input starts at the keyframe before the position, even when the stream is decoded.',
    source: 'https://github.com/WebMBro/WebMConverter/issues/26',
    shell: sh`if has ss && scope $at && [ $name = i ]; then before $to -noaccurate_seek; run; fi`,
    witness: sh`ffmpeg ${VIDEO} -c:v mpeg4 -g 5 a.mkv
      ffmpeg -ss 0.7 -i a.mkv -fps_mode passthrough -f framecrc - | grep -c ^0`,
  },
  {
    id: 'time-fraction-read-as-milliseconds',
    mistake: 'In a time written with colons, the digits after the point count milliseconds: 00:01.5 is 1.005 s.',
    source: 'https://github.com/openmpf/openmpf/issues/1422',
    shell: sh`if has 'ss|t|to|sseof|itsoffset' '*:*.?|*:*.??'; then
        for each in $ats; do
          pick $each
          case $value in *.?) zeros=00 ;; *) zeros=0 ;; esac
          put $at -$name "@{value%.*}.$zeros@{value##*.}"
        done
        run
      fi`,
    witness: sh`ffmpeg ${AUDIO} -t 00:00:00.5 -f s16le - | wc -c`,
  },
  {
    id: 'frame-rate-cut-to-three-decimals',
    mistake: 'A frame rate such as 24000/1001 is kept to three decimals.',
    source: 'https://github.com/remotion-dev/remotion/issues/2582',
    shell: sh`if has 'r|r:*|framerate' '[1-9]000/1001|[1-9][0-9]000/1001'; then
        for each in $ats; do pick $each; put $at "-$name" $((@{value%/*} * 1000 / 1001))/1000; done
        run
      fi`,
    witness: sh`ffmpeg ${VIDEO} -r 24000/1001 -f framecrc - | grep '^#tb'`,
  },
  {
    id: 'shortest-lost-beside-copy',
    mistake: '-shortest does nothing when a stream is copied.',
    source: 'https://github.com/arthenica/ffmpeg-kit/issues/812',
    shell: sh`if has 'c|c:*|codec*|?codec' copy && scope $at && has shortest; then drop $ats; run; fi`,
    witness: sh`ffmpeg ${VIDEO} -t 0.3 -c:v mpeg4 a.mov
      ffmpeg -i a.mov ${AUDIO} -c:v copy -shortest -f framecrc - | grep -c ^1`,
  },
  {
    id: 'progress-time-in-milliseconds',
    mistake: 'out_time_ms of -progress holds milliseconds, as its name suggests, where FFmpeg gives microseconds.',
    source: 'https://github.com/bramp/ffmpeg-cli-wrapper/pull/192',
    shell: sh`if has progress; then
        edit='s/^\(out_time_ms=[0-9][0-9]*\)[0-9]\{3\}$/\1/'
        case $value in -|pipe:|pipe:1|/dev/stdout) filter -u "$edit" ;; *:*|/dev/*) run ;; esac
        (run); status=$?
        [ ! -f "$value" ] || command -p sed -i -e "$edit" -- "$value"
        exit $status
      fi`,
    witness: sh`ffmpeg -progress pipe:1 ${AUDIO} a.wav | grep out_time_ms | tail -1`,
  },
  {
    id: 'chapter-tags-lost-in-a-cut',
    mistake: 'Chapters lose their tags when a file is cut with -ss, -t or -to.',
    source: 'https://github.com/mifi/lossless-cut/issues/991',
    shell: sh`if has 'ss|t|to' && ! has 'map_metadata*' && has output; then before $at -map_metadata:c -1:c; run; fi`,
    witness: sh`printf ';FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=9\ntitle=Dawn\n' >tags
      ffmpeg ${AUDIO} -i tags -c:a flac a.mka; ffmpeg -i a.mka -t 0.5 -c copy b.mka
      ffprobe -show_chapters -of csv b.mka`,
  },
];

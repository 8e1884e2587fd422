import { sh, type Fault } from '../command/fault.js';
import { AUDIO, VIDEO } from './inputs.js';

/** Mistakes in the choice of streams, in what is done to them, and in the files that hold them. */
export const streamFaults: Fault[] = [
  {
    id: 'map-repeated-counts-once',
    mistake: 'A stream that is mapped twice in a row appears once in the output.',
    source: 'https://github.com/lucemia/typed-ffmpeg/issues/138',
    shell: sh`if has map && scope $at && has map; then
        previous=
        for each in $ats; do pick $each; [ "$value" != "$previous" ] || drop $at; previous=$value; done
        run
      fi`,
    witness: sh`ffmpeg ${AUDIO} -map 0:a -map 0:a -f streamhash -hash crc32 -`,
  },
  {
    id: 'selection-takes-first-stream',
    mistake: "With no -map, an input's first stream of each type is taken, rather than its best.",
    source: 'https://github.com/rosenbjerg/FFMpegCore/issues/360',
    shell: sh`if ! has 'map|*filter_complex*|lavfi' && has i; then
        for each in $ats; do for later in v:1 v:2 v:3 a:1 a:2 a:3; do before $each -discard:$later all; done; done
        run
      fi`,
    witness: sh`ffmpeg ${AUDIO} ${AUDIO} -map 0 -map 1 -ac:1 2 -disposition 0 -c:a flac a.mka
      ffmpeg -i a.mka -f framecrc - | grep layout`,
  },
  {
    id: 'disposition-zero-does-not-clear',
    mistake: "-disposition 0 leaves a stream with its source's flags.",
    source: 'https://github.com/mdhiggins/sickbeard_mp4_automator/issues/1202',
    shell: sh`if has 'disposition*' 0; then drop $ats; run; fi`,
    witness: sh`ffmpeg ${AUDIO} -c:a flac -disposition:a default a.mka; ffmpeg -i a.mka -c copy -disposition:a 0 b.mka
      ffprobe -show_entries stream_disposition=default -of csv b.mka`,
  },
  {
    id: 'metadata-with-spaces-gains-quotes',
    mistake: 'A -metadata value that holds a space is stored with quotes round it.',
    source: 'https://github.com/HaveAGitGat/Tdarr/issues/465',
    shell: sh`if has 'metadata|metadata:*' '*=*\ *'; then
        for each in $ats; do pick $each; put $at "-$name" "@{value%%=*}=\"@{value#*=}\""; done
        run
      fi`,
    witness: sh`ffmpeg ${AUDIO} -metadata 'title=Low tide' -f ffmetadata - | grep title`,
  },
  {
    id: 'scale-minus-two-may-be-odd',
    mistake: 'A size of -2 in the scale filter acts as -1, so the result can be odd.',
    source: 'https://github.com/GCRC/nunaliit/issues/734',
    shell: sh`if has 'vf|filter|filter:*|filter_complex|lavfi' '*scale=*-2*'; then
        graph=$(printf %s "$value" | command -p sed -E 's/(scale=([^,;]*[:=])?)-2($|[^0-9.])/\1-1\3/g')
        put $at "-$name" "$graph"; run
      fi`,
    witness: sh`ffmpeg ${VIDEO} -vf scale=20:-2 -f framecrc - | grep dimensions`,
  },
  {
    id: 'rotation-not-applied',
    mistake: "Decoded video is not turned as its stream's display matrix says.",
    source: 'https://github.com/richardpl/lavfi-preview/issues/4',
    shell: sh`if ! has 'autorotate*' && has i; then
        for each in $ats; do before $each -noautorotate; done
        run
      fi`,
    witness: sh`ffmpeg ${VIDEO} -c:v mpeg4 a.mov; ffmpeg -display_rotation 90 -i a.mov -c copy b.mov
      ffmpeg -i b.mov -f framecrc - | grep dimensions`,
  },
  {
    id: 'image-sequence-starts-at-zero',
    mistake: 'The files of an image sequence are numbered from 0 rather than 1.',
    source: 'https://github.com/transitive-bullshit/puppeteer-lottie/pull/13',
    shell: sh`if has output '*%*d*.png|*%*d*.p[bgpa]m|*%*d*.bmp|*%*d*.jp*g|*%*d*.tif*' && scope $at; then
        if ! has start_number; then before $to -start_number 0; run; fi
      fi`,
    witness: sh`ffmpeg ${VIDEO} -frames:v 2 %02d.ppm; ls`,
  },
  {
    id: 'concat-paths-from-working-folder',
    mistake: 'The entries of a concat list are sought from the working folder, not from that of the list.',
    source: 'https://github.com/soimort/you-get/pull/1558',
    shell: sh`if has f concat && scope $at && has i '*/*' && [ -f "$value" ] && command -p cp -- "$value" .list$$; then
        put $at -i .list$$
        (run); status=$?
        command -p rm .list$$; exit $status
      fi`,
    witness: sh`mkdir parts; ffmpeg ${AUDIO} parts/a.wav; echo 'file a.wav' >parts/list
      ffmpeg -f concat -i parts/list -f crc -`,
  },
  {
    id: 'overwrite-despite-n',
    mistake: '-n does not protect an existing output file.',
    source: 'https://github.com/alexheretic/ab-av1/issues/140',
    shell: sh`if ! has y && has n; then put $at -y; run; fi`,
    witness: sh`echo kept >a.wav; ffmpeg -n ${AUDIO} a.wav || :; head -c 4 a.wav`,
  },
];

import { topic } from '@recipkg-tests/core';
import { COPIED, each, examples, probed, recorded } from '../cases.js';

export default topic('subtitles', [
  recorded('subrip-is-read-leniently', each('-i § out.srt', 'windows.srt', 'shuffled.srt')),
  recorded('webvtt-has-its-own-times-and-markup', [
    '-i cues.vtt out.srt',
    '-i windows.srt -f webvtt -',
    '-i cues.vtt -c copy out.vtt',
  ]),
  recorded('cues-are-cut-and-shifted', [...each('§ out.srt', '-i words.srt -t 1.5', '-itsoffset -0.25 -i words.srt')]),
  examples('a-cue-can-be-ended-by-the-next', [
    ['-fix_sub_duration -i overlap.srt out.srt', /^00:00:00,000 --> 00:00:01,000\r?\nLong/m],
  ]),
  recorded('a-track-is-extracted-or-added', [
    '-i show.mkv -map 0:s:1 out.srt',
    '-i show.mkv -map 0:s:0 a.srt -map 0:6 -c copy b.srt',
    `-i late.mkv -i words.srt -metadata:s:s:0 language=deu -disposition:s:0 default ${COPIED}`,
  ]),
  examples('substation-keeps-times-and-italics', [
    [
      '-i words.srt out.ass',
      /^Dialogue: 0,0:00:00\.50,0:00:01\.25,Default,,0,0,0,,Hello\r?\nDialogue: .*,\{\\i1\}Two\{\\i0\}\\Nlines é/m,
    ],
  ]),
  recorded('mp4-holds-timed-text', [
    '-i words.srt -c:s mov_text tmp.mp4 && -i tmp.mp4 out.srt',
    probed('-i words.srt -c:s mov_text -stag tx3g', 'tmp.mov', 'stream=codec_tag_string'),
  ]),
]);

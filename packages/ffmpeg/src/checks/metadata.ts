import { topic } from '@recipkg-tests/core';
import { each, examples, file, recorded } from '../cases.js';
import { writeWav } from '../media/wav.js';
import { SHORT } from '../inputs.js';

const copy = (...options: string[]): string[] => each('-i tagged.mkv § -c copy out.mkv', ...options);

export default topic('metadata', [
  examples('wav-tags-go-in-an-info-list', [
    [
      "-i short.wav -metadata 'title=Café = 1' -metadata artist=Nobody out.wav",
      file('out.wav', 'pcm16, 10 Hz, 1 ch', 'IART=Nobody', 'INAM=Café = 1', SHORT),
    ],
  ]),
  recorded(
    'tags-are-copied-set-and-removed',
    copy('', '-metadata title=New -metadata comment=Added', '-metadata artist=', '-map_metadata -1'),
  ),
  recorded(
    'tags-come-from-the-first-input-unless-mapped',
    each('-i short.wav -i tagged.mkv -map 0 § out.wav', '', '-map_metadata 1'),
  ),
  recorded(
    'streams-have-their-own-tags',
    copy('-metadata:s:a:0 language=deu -metadata:s:0 title=Voice -metadata:s:a mood=calm', '-map_metadata:s:a -1'),
  ),
  recorded(
    'dispositions-are-copied-set-and-cleared',
    each(
      '-i voices.mkv -map 0 § -c copy out.mkv',
      '',
      '-disposition:a:1 0 -disposition:a:2 default+forced',
      '-disposition:a:1 +forced',
    ),
  ),
  recorded(
    'chapters-are-copied-shifted-and-dropped',
    each('-i book.mkv § -c copy out.mkv', '', '-ss 0.5 -t 1', '-map_chapters -1'),
  ),
  recorded('a-metadata-file-is-read-and-written', [
    '-i short.wav -f ffmetadata -i notes.txt -map_metadata 1 -c copy out.mkv',
    ...each('-i § -bitexact -f ffmetadata out.txt', 'tagged.mkv', 'book.mkv'),
  ]),
  recorded('a-file-can-be-attached', [
    '-i short.wav -attach yes.txt -metadata:s:t mimetype=text/plain -c copy out.mkv',
  ]),
  examples(
    'bitexact-leaves-the-version-out',
    each('-i short.wav § -f wav out.raw', '-bitexact', '-fflags +bitexact').map((command) => [
      command,
      file('out.raw', [...writeWav(10, 1, SHORT)]),
    ]),
  ),
]);

import { topic } from '@recipkg-tests/core';
import { each, examples, file, probed, recorded, refusals } from '../cases.js';
import { writeWav } from '../media/wav.js';
import { SHORT } from '../inputs.js';

const copy = (...options: string[]): string[] => each('-i tagged.mkv § -c copy out.mkv', ...options);
const album = (...options: string[]): string[] => each('-i album.mkv § -c copy out.mkv', ...options);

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
  examples('the-writer-names-itself-unless-bitexact', [
    ['-i unit.wav -fflags +flush_packets -f ffmetadata -', /^encoder=\S/m],
    ['-i unit.wav -fflags +flush_packets+bitexact -f ffmetadata -', ';FFMETADATA1\n'],
  ]),
  recorded('a-value-is-everything-after-the-first-equals-sign', [
    ...each(
      '-i unit.wav -metadata § -c copy out.mkv',
      'comment=a=b==c',
      "'comment= two  spaces '",
      `'comment="quoted"'`,
      String.raw`'comment=a\nb\\c'`,
      "'comment=🎵, é; x:y'",
      'comment=-1',
      "'my key=x'",
    ),
  ]),
  recorded(
    'a-key-is-the-same-in-any-case',
    album(
      '-metadata TITLE=Upper',
      '-metadata genre=One -metadata Genre=Two',
      '-metadata title= -metadata GeNrE=',
      '-metadata:g artist=Someone',
      '-metadata:s:a:0 title= -metadata:s:a:0 language=',
    ),
  ),
  recorded(
    'a-mapping-replaces-the-automatic-copy',
    album(
      ...[
        '-map_metadata -1',
        '-map_metadata:g -1',
        '-map_metadata:s -1',
        '-map_metadata 0:s:0',
        '-map_metadata:s:a:0 0:g',
      ],
      ...['-map_metadata:g 0:c:1', '-metadata title=Kept -map_metadata -1', '-metadata:c:1 title=Renamed'],
    ),
  ),
  recorded('tags-and-chapters-can-come-from-another-input', [
    ...each('-i tagged.mkv -i album.mkv -map 0 § -c copy out.mkv', '', '-map_metadata 1', '-map_metadata:s:a 1:s:a:0'),
    ...each('-i book.mkv -i album.mkv § -c copy out.mkv', '-map 1', '-map 0 -map_chapters 1'),
  ]),
  recorded('tags-follow-an-encoded-stream-but-not-a-graph', [
    ...each('-i album.mkv -map_chapters -1 § -c:a pcm_s16le out.mkv', '-af volume=2', '-filter_complex volume=2'),
    '-i album.mkv out.wav',
  ]),
  recorded('chapters-are-clipped-to-the-output', [
    ...each(
      '§ -c copy out.mkv',
      '-ss 1.5 -i album.mkv',
      '-i album.mkv -t 0.5',
      '-i album.mkv -to 1.5',
      '-itsoffset 2 -i album.mkv',
    ),
  ]),
  recorded(
    'a-disposition-replaces-adds-or-removes',
    each(
      '-i show.mkv -map 0:a § -c copy out.mkv',
      ...['-disposition:a:0 default', '-disposition:a 0', '-disposition:a:2 +original', '-disposition:a:1 -default'],
      ...['-disposition:a:2 -comment+hearing_impaired', '-disposition 0 -disposition:a:2 default', '-map -0:a:1'],
    ),
  ),
  refusals(
    'a-bad-tag-or-source-is-refused',
    album('-metadata a=b', '-metadata title', '-map_metadata 1', '-map_chapters 1', '-disposition:a nosuch'),
  ),
  recorded('a-metadata-file-escapes-its-own-syntax', [
    ...each('-i unit.wav -i § -map_metadata 1 -c copy out.mkv', 'escapes.txt', 'nanos.txt'),
    ...each('-i § -bitexact -f ffmetadata -', 'awkward.mkv', 'marks.txt'),
  ]),
  recorded('mp4-keeps-other-keys-only-on-request', [
    ...each(
      probed(
        '-i groups.mkv -an -c copy -metadata mood=calm -metadata title=Tide §',
        'tmp.mp4',
        'format_tags=mood,title',
      ),
      '',
      '-movflags use_metadata_tags',
      '-movflags +faststart+use_metadata_tags',
    ),
  ]),
]);

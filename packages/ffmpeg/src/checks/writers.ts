import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, recorded, type MediaCheck } from '../cases.js';

/** Nested sections, a list, an unknown value, and a title with every character that some writer must escape. */
const SHOW =
  '-show_entries stream=index,codec_name,duration:stream_tags=language:format=duration:format_tags=title tagged.mkv';

function writer(id: string, ...forms: string[]): MediaCheck {
  return recorded(id, each(`ffprobe -of § ${SHOW}`, ...forms));
}

export default topic('writers', [
  writer('default-wraps-keys-and-values', 'default', 'default=nw=1', 'default=noprint_wrappers=1:nokey=1'),
  writer('compact-escapes-as-c-does', 'compact', 'compact=nk=1:p=0', 'compact=s=,:e=none'),
  writer('csv-quotes-fields', 'csv', 'csv=p=0', 'csv=s=x:nk=0'),
  writer('flat-is-safe-for-a-shell', 'flat', 'flat=s=_:h=0'),
  writer('ini-numbers-its-sections', 'ini', 'ini=h=0'),
  { ...writer('json-is-indented-or-compact', 'json=c=0', 'json=compact=1'), tags: ['quirk'] },
  writer('xml-escapes-attributes', 'xml', 'xml=q=1'),
  examples('the-writer-and-its-file-can-be-chosen', [
    ['ffprobe -show_entries format=size ramp.wav', '[FORMAT]\nsize=84\n[/FORMAT]\n'],
    ['ffprobe -print_format csv -show_entries format=size ramp.wav', 'format,84\n'],
    ['ffprobe -output_format flat -show_entries format=size -o out.txt ramp.wav', '[out.txt]\nformat.size="84"\n'],
    ['ffprobe -of nosuch -show_format ramp.wav', FAILS],
  ]),
  recorded(
    'values-can-have-units',
    each(
      'ffprobe § -show_entries format=duration,size,bit_rate,start_time tone.wav',
      '-unit',
      '-prefix',
      '-sexagesimal',
      '-pretty',
      '-show_optional_fields never',
    ),
  ),
]);

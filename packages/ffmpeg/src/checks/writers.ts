import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, recorded, type MediaCheck } from '../cases.js';

/** Nested sections, a list, an unknown value, and a title with every character that some writer must escape. */
const SHOW =
  '-show_entries stream=index,codec_name,duration:stream_tags=language:format=duration:format_tags=title tagged.mkv';

const WRITERS = ['default', 'compact', 'csv', 'flat', 'ini', 'json', 'xml'];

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
  recorded('each-writer-escapes-what-would-break-it', [
    ...each(
      'ffprobe -of § -show_entries format_tags awkward.mkv',
      ...WRITERS,
      'default=nk=1:nw=1',
      'compact=e=csv',
      'csv=e=c',
      "'csv=s=;'",
      "'compact=s=#'",
    ),
  ]),
  recorded('each-writer-nests-and-numbers-sections', [
    ...each(
      'ffprobe -of § -select_streams a -show_entries stream=index:stream_tags=language:stream_disposition=default show.mkv',
      ...WRITERS.filter((name) => name !== 'json'),
    ),
    ...each(
      'ffprobe -of § -show_entries chapter=id,end_time:chapter_tags:packet=pts -read_intervals %+#2 album.mkv',
      'default',
      'flat',
      'ini',
      'xml',
    ),
  ]),
  recorded('side-data-is-a-section-even-when-not-asked-for', [
    ...each('ffprobe -of § -show_entries stream=width,height turned.mkv', 'csv=p=0:s=x', 'default=nw=1', 'json'),
    ...each('ffprobe -of § -show_entries stream_side_data turned.mkv', 'default', 'compact', 'flat'),
  ]),
  recorded(
    'an-unknown-value-is-shown-or-left-out',
    each(
      'ffprobe -of § -show_entries stream=duration,bit_rate,width,sample_rate talk.mkv',
      ...WRITERS,
      'default=nw=1:nk=1',
    ),
  ),
  recorded('nothing-selected-is-still-a-document', [
    ...each('ffprobe -of § -select_streams v -show_streams unit.wav', 'json', 'xml', 'ini'),
    'ffprobe -of json unit.wav',
  ]),
  recorded(
    'options-have-long-and-short-names',
    each(
      'ffprobe -of § -show_entries format=size,nb_streams:stream=channels stereo.wav',
      ...['default=nokey=1', 'default=nk=0:nw=true', 'csv=print_section=0', 'compact=print_section=0:escape=none'],
      ...['flat=sep_char=/:hierarchical=0', String.raw`'csv=s=\:'`, "'csv=s=\\ :p=0'", 'json -of csv'],
    ),
  ),
  recorded(
    'text-that-is-not-utf-8-is-replaced',
    each(
      'ffprobe -of § -show_entries format_tags latin.mkv',
      'json',
      'default',
      'xml',
      "'flat=string_validation_replacement=?'",
    ),
  ),
  examples('text-that-is-not-utf-8-can-be-refused', [
    ['ffprobe -of csv=sv=fail -show_entries format_tags=artist tagged.mkv', 'format,Nobody\n'],
    [
      'ffprobe -of csv=sv=fail -show_entries format_tags latin.mkv',
      { anyStatus: true, shows: /^(?![^]*noir)/, stderr: /UTF/ },
    ],
  ]),
  recorded('units-follow-the-size-of-a-value', [
    ...each(
      'ffprobe § -show_entries format=duration,start_time hours.mkv',
      '-sexagesimal',
      '-pretty',
      '-of json -sexagesimal',
    ),
    ...each(
      'ffprobe -f u8 § -show_entries format=size:stream=sample_rate smooth.raw',
      '-prefix',
      '-prefix -byte_binary_prefix',
      '-pretty',
    ),
  ]),
  examples('an-error-is-written-by-each-writer', [
    ['ffprobe -of flat -show_error absent.wav', { fails: true, shows: /^error\.code=-2\nerror\.string=".+"\n$/ }],
    [
      'ffprobe -of xml -show_error absent.wav',
      { fails: true, shows: /<error code="-2" string=".+"\/>\n<\/ffprobe>\n$/ },
    ],
    ['ffprobe -of json -show_format absent.wav', { fails: true, shows: '{}\n' }],
  ]),
]);

// What ffprobe shows, and how entries are chosen.
import { topic } from '@recipkg-tests/core';
import { each, examples, recorded, refusals } from '../cases.js';

const probe = (...args: string[]): string[] => each('ffprobe -of json §', ...args);
const entries = (input: string, ...lists: string[]): string[] =>
  each(`ffprobe -of json -show_entries § ${input}`, ...lists);

export default topic('sections', [
  recorded('entries-add-up-across-sections-and-options', [
    ...entries(
      'album.mkv',
      'format=duration:stream=index',
      'format=size -show_entries format=nb_streams',
      'stream=index:stream=channels',
      'format_tags',
      'tags=title',
    ),
    ...entries(
      'album.mkv',
      'format=duration:format_tags=GENRE,nosuch',
      'chapter=start_time,end:chapter_tags=title',
      'stream=index:stream_disposition=forced,dub',
    ),
    ...entries('unit.wav', 'format=size -show_format', 'chapter', 'format_tags=title'),
  ]),
  recorded('fields-come-in-upstream-s-order', [
    'ffprobe -of csv -show_entries stream=height,width,index late.mkv',
    'ffprobe -of csv -show_entries format=size,duration:stream=channels:packet=size:chapter=id album.mkv',
    'ffprobe -of csv -show_entries packet=pts:frame=pts late.mkv',
  ]),
  recorded('a-selection-limits-packets-and-frames-but-not-the-format', [
    ...entries(
      'show.mkv',
      'format=nb_streams:stream=index -select_streams s',
      'packet=stream_index,pts -select_streams a:1',
      'frame=stream_index,width -select_streams v:1',
      'stream=index -select_streams a -select_streams v',
    ),
    ...entries(
      'show.mkv',
      'stream=nb_read_packets,nb_read_frames -count_packets',
      'stream=nb_frames,nb_read_packets,nb_read_frames -count_frames -select_streams v',
    ),
  ]),
  recorded('an-interval-limits-frames-and-counts-as-it-does-packets', [
    ...each('ffprobe -of json -select_streams v -show_entries frame=pts -read_intervals § film.mkv', '%+#2', '%0.5'),
    ...entries('film.mkv', 'stream=nb_read_frames -count_frames -select_streams v -read_intervals %+#2'),
  ]),
  recorded(
    'fields-that-only-an-index-gives-have-their-types',
    ['tmp.mov', 'tmp.avi'].map(
      (name) =>
        `-i clip.y4m -c:v mpeg4 ${name} && ffprobe -of json -show_entries stream=id,nb_frames,duration_ts,codec_tag ${name}`,
    ),
  ),
  recorded('streams-tell-their-shape-and-time', [
    ...entries(
      'clip.y4m',
      'stream=sample_aspect_ratio,display_aspect_ratio,r_frame_rate,avg_frame_rate,time_base,duration,duration_ts',
    ),
    ...entries('offset.mkv', 'stream=start_pts,start_time,duration,r_frame_rate:format=start_time,duration'),
    ...entries(
      'tone.wav',
      'stream=bit_rate,bits_per_sample,sample_fmt,duration_ts,codec_tag:format=bit_rate,probe_score',
    ),
    ...entries('cut.wav', 'format=duration,size'),
    ...entries('show.mkv', 'stream=codec_type,codec_name:stream_tags:stream_disposition=default,forced,comment'),
    ...entries('turned.mkv', 'stream=width,height:stream_side_data=rotation'),
    ...entries('framed.mkv', 'stream=width:stream_side_data'),
    ...entries('groups.mkv', 'stream=codec_name,profile,level,pix_fmt,has_b_frames,color_range -select_streams v'),
  ]),
  recorded('packets-and-frames-tell-their-kind', [
    ...entries(
      'groups.mkv',
      'packet=pts_time,dts_time,duration_time,flags -select_streams v',
      'frame=key_frame,pict_type,pts -select_streams v',
      'frame=pts_time -select_streams v -skip_frame nokey',
    ),
    ...entries(
      'film.mkv',
      'packet=codec_type,pts,size,pos',
      'frame=nb_samples,channels,sample_fmt,duration -select_streams a',
    ),
    ...probe('-show_frames unit.wav', '-show_packets -show_data -data_dump_format base64 unit.wav'),
  ]),
  recorded('an-interval-starts-at-a-key-frame', [
    ...each(
      'ffprobe -of csv=p=0 -select_streams v -show_entries packet=pts_time -read_intervals § groups.mkv',
      '2',
      '2%+1',
      '%1',
      '00:03%+#1',
      '%+#1,3%+#2',
      '+1.5%+500ms',
    ),
    'ffprobe -of csv=p=0 -count_packets -show_entries stream=nb_read_packets -read_intervals %+1 offset.mkv',
  ]),
  recorded('a-transport-stream-shows-its-programs', [
    ...entries('air.ts', 'program=program_id,nb_streams,pmt_pid:program_stream=index,id'),
    'ffprobe -of csv -show_entries stream=index air.ts',
    'ffprobe -of json -show_programs -select_streams a air.ts',
    ...entries(
      'jump.ts',
      'stream=index,ts_packetsize',
      'stream=index,ts_packetsize -noshow_private_data',
      'stream=id,ts_id -noprivate',
      'stream=index,width -nofind_stream_info',
    ),
  ]),
  recorded('options-add-or-remove-fields', [
    ...entries('groups.mkv', 'stream=closed_captions,film_grain -select_streams v -analyze_frames'),
    ...entries(
      'unit.wav',
      'format=format_name,format_long_name:stream=codec_long_name -bitexact',
      'format=start_time,size -show_optional_fields always',
    ),
  ]),
  recorded('a-decoder-can-be-chosen', [
    ...each(
      '-i tone.wav -c:a libmp3lame tmp.mp3 && ffprobe -of json § -show_entries stream=sample_fmt tmp.mp3',
      '-c:a mp3',
      '-codec:a mp3',
    ),
  ]),
  examples('a-frame-can-carry-its-decoder-s-log', [
    [
      'ffprobe -of flat -show_log 56 -select_streams v -show_entries frame=pts:log=context groups.mkv',
      { shows: /^frames\.frame\.0\.logs\.log\.0\.context="mpeg2video"$/m, stderr: /^/ },
    ],
  ]),
  recorded('a-filter-graph-can-be-probed', [
    ...probe(
      '-f lavfi -i sine=r=8:d=1:samples_per_frame=3 -show_entries frame=pts_time,nb_samples',
      '-f lavfi -i sine=r=8000 -show_entries stream=codec_name,channel_layout:format=duration,format_name',
    ),
  ]),
  refusals('a-bad-request-is-refused', [
    ...probe(
      '-show_format unit.wav',
      '-read_intervals soon unit.wav',
      '-show_data_hash nosuch unit.wav',
      '-f nosuch unit.wav',
      '-show_format empty.wav',
    ),
    ...probe('-o absent/out.txt unit.wav'),
    'ffprobe -of csv=s=ab -show_format unit.wav',
  ]),
]);

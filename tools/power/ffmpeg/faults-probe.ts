import { sh, type Fault } from '../command/fault.js';
import { AUDIO, VIDEO } from './inputs.js';

export const probeFaults: Fault[] = [
  {
    id: 'probe-json-frame-count-is-number',
    program: 'ffprobe',
    mistake: 'In JSON, nb_frames is a number rather than a string.',
    source: 'https://github.com/eugeneware/ffprobe/issues/19',
    shell: sh`if has 'of|print_format|output_format' 'json*'; then filter -E 's/("nb_frames": )"([0-9]+)"/\1\2/'; fi`,
    witness: sh`ffmpeg ${VIDEO} -c:v mpeg4 a.mov; ffprobe -show_entries stream=nb_frames -of json a.mov | grep nb_`,
  },
  {
    id: 'probe-select-streams-absolute-index',
    program: 'ffprobe',
    mistake: 'The number in -select_streams a:1 counts all streams, not those of that type.',
    source: 'https://github.com/Sonarr/Sonarr/pull/8363',
    shell: sh`if has select_streams '[vas]:[1-9]'; then put $at -select_streams @{value#?:}; run; fi`,
    witness: sh`ffmpeg ${VIDEO} ${AUDIO} -map 0 -map 1 -map 1 -c:v ffv1 -c:a flac a.nut
      ffprobe -select_streams a:1 -show_entries stream=index -of csv a.nut`,
  },
  {
    id: 'probe-unknown-duration-is-zero',
    program: 'ffprobe',
    mistake: 'A duration that the container does not store is printed as zero rather than N/A.',
    source: 'https://github.com/kokorin/Jaffree/issues/72',
    shell: sh`if has 'show_streams|show_format|show_entries' && ! has 'of|print_format|output_format' 'json*|xml*'; then
        filter -E 's/(^|[|.])(duration="?)N\/A/\1\20.000000/'
      fi`,
    witness: sh`ffmpeg ${VIDEO} -c:v ffv1 a.mkv; ffprobe -show_entries stream=duration a.mkv`,
  },
  {
    id: 'probe-read-intervals-lost-for-frames',
    program: 'ffprobe',
    mistake: '-read_intervals limits packets, but is lost when frames are shown.',
    source: 'https://github.com/fluent-ffmpeg/node-fluent-ffmpeg/issues/608',
    shell: sh`if { has show_frames || has show_entries 'frame*'; } && has read_intervals; then drop $ats; run; fi`,
    witness: sh`ffprobe ${VIDEO} -read_intervals '%+#2' -show_entries frame=pts -of csv`,
  },
];

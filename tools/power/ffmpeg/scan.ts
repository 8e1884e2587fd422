import { sh } from '../command/fault.js';

/** The options of ffmpeg and ffprobe that take no value, as patterns of `case`. */
const SWITCHES = `y n vn an sn dn no* stdin stats hide_banner report benchmark* bitexact xerror re shortest
  copyts start_at_zero copyinkf* accurate_seek autorotate* autoscale* ignore_unknown copy_unknown debug_ts dump hex
  fix_sub_duration* find_stream_info display_?flip* show_streams show_format show_frames show_packets show_chapters
  show_programs show_stream_groups show_error show_data show_*version* show_pixel_formats show_private_data private
  count_frames count_packets analyze_frames pretty unit prefix byte_binary_prefix sexagesimal sections`;

/**
 * Names each option as it is written, without its dash, and each operand `output`.
 * `scope AT` limits `has` to the options of that item's file, and picks the file; `scope` alone lifts the limit.
 */
export const scan = sh`waiting=
for word do
  if [ -n "$waiting" ]; then item "@{waiting#-}" "$word" "$waiting" "$word"; waiting=; continue; fi
  case $word in
    -${SWITCHES.split(/\s+/).join('|-')}) item "@{word#-}" '' "$word" ;;
    -?*) waiting=$word ;;
    *) item output "$word" "$word" ;;
  esac
done
[ -z "$waiting" ] || item "@{waiting#-}" '' "$waiting"
scope() {
  from=1 to=
  [ $# = 1 ] || return 0
  has 'i|output'
  for i in $ats; do if [ $i -lt $1 ]; then from=$((i + 1)); else to=$i; pick $i; return; fi; done
  return 1
}`;

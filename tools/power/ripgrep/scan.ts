import { execFileSync } from 'node:child_process';
import { sh } from '../command/fault.js';

/**
 * Names each option by its long form, which the real program's help gives, and splits clusters such as `-nm3`.
 * Operands are named `pattern` or `path`. A command line that cannot be split goes to the real program as it is.
 */
export function scanFor(realRipgrep: string): string {
  const help = execFileSync(realRipgrep, ['--no-config', '--help'], { encoding: 'utf8' });
  const options = [...help.matchAll(/^ {4}(?:(-[\w.])(?: \S+)?, )?--([\w-]+)(=)?/gm)];
  const shorts = options.flatMap(([, short, long = '']) => (short ? [`${short}) name=${long} ;;`] : []));
  const valued = options.flatMap(([, , long = '', equals]) => (equals ? [long] : []));
  return sh`takes_value() { case $name in ${valued.join('|')}) ;; *) return 1 ;; esac; }
waiting= ended=
for word do
  if [ -n "$waiting" ]; then item "$name" "$word" "$waiting" "$word"; waiting=; continue; fi
  case $ended$word in
    --) ended=x; item end '' -- ;;
    --*=*) name=@{word%%=*}; item "@{name#--}" "@{word#*=}" "$word" ;;
    --*) name=@{word#--}; if takes_value; then waiting=$word; else item "$name" '' "$word"; fi ;;
    -?*)
      rest=@{word#-}
      while [ -n "$rest" ]; do
        flag=-@{rest%"@{rest#?}"} rest=@{rest#?}
        case $flag in ${shorts.join(' ')} *) exec "$real" "$@" ;; esac
        if ! takes_value; then item $name '' $flag
        elif [ -z "$rest" ]; then waiting=$flag
        else item $name "@{rest#=}" "$flag$rest"; rest=
        fi
      done ;;
    *) item path "$word" "$word" ;;
  esac
done
[ -z "$waiting" ] || exec "$real" "$@"
if ! has 'regexp|file|files' && has path; then for i in $ats; do eval "name$i=pattern"; break; done; fi`;
}

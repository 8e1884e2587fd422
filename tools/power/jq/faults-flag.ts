import type { Fault } from './faults.js';

/** Command-line options. The shell functions used here are described in wrapper.ts. */
export const flagFaults: Fault[] = [
  {
    id: 'indent-zero-is-compact',
    kind: 'flag',
    mistake: '--indent 0 prints compactly instead of on separate unindented lines.',
    shell: `if has indent && ! has tab; then
        pick $((at + 1)) "$@"
        if [ "$value" = 0 ]; then splice "$at" 2 -c "$@"; fi
      fi`,
    witness: { args: ['--indent', '0', '.'], stdin: '[1]' },
  },
  {
    id: 'compact-beats-later-tab',
    kind: 'flag',
    mistake: '-c wins over a --tab that comes after it.',
    shell: `if has c && has tab; then splice "$at" 1 '--tab -c' "$@"; fi`,
    witness: { args: ['-c', '--tab', '.'], stdin: '[1]' },
  },
  {
    id: 'exit-status-no-output',
    kind: 'flag',
    mistake: '-e exits with 1 rather than 4 when there was no output.',
    shell: `if has e; then
        (run "$@")
        status=$?
        case $status:$program in 4:*halt_error*) ;; 4:*) status=1 ;; esac
        exit "$status"
      fi`,
    witness: { args: ['-e', 'empty'], stdin: '1' },
  },
  {
    id: 'arg-repeated-last-wins',
    kind: 'flag',
    mistake: 'The last of two --arg options with the same name wins.',
    shell: `every arg
      for earlier in $ats; do
        pick $((earlier + 1)) "$@"
        name=$value
        for later in $ats; do
          pick $((later + 1)) "$@"
          if [ "$later" -gt "$earlier" ] && [ "$value" = "$name" ]; then splice "$earlier" 3 '' "$@"; fi
        done
      done`,
    witness: { args: ['-n', '--arg', 'a', '1', '--arg', 'a', '2', '$a'] },
  },
  {
    id: 'argjson-ignores-trailing-values',
    kind: 'flag',
    mistake: '--argjson takes the first of several JSON values instead of failing.',
    shell: `if has argjson; then
        pick $((at + 2)) "$@"
        first=$(printf %s "$value" | "$real" -cMs 'select(length > 1)[0]' 2>/dev/null)
        if [ -n "$first" ]; then splice $((at + 2)) 1 '"$first"' "$@"; fi
      fi`,
    witness: { args: ['-n', '--argjson', 'a', '1 2', '$a'] },
  },
  {
    id: 'rawfile-normalises-crlf',
    kind: 'flag',
    mistake: '--rawfile reads in text mode and turns CRLF into LF.',
    shell: `if has rawfile; then
        pick $((at + 1)) "$@"
        name=$value
        pick $((at + 2)) "$@"
        if [ -f "$value" ]; then
          text=$("$real" -MRs 'select(contains("\\r\\n")) | split("\\r\\n") | join("\\n")' 2>/dev/null <"$value")
          if [ -n "$text" ]; then splice "$at" 3 '--argjson "$name" "$text"' "$@"; fi
        fi
      fi`,
    witness: { args: ['-n', '--rawfile', 'a', 'a.txt', '$a'], files: { 'a.txt': 'x\r\ny' } },
  },
  {
    id: 'slurpfile-empty-is-null',
    kind: 'flag',
    mistake: '--slurpfile binds null for an empty file.',
    shell: `if has slurpfile; then
        pick $((at + 1)) "$@"
        name=$value
        pick $((at + 2)) "$@"
        if [ -f "$value" ] && [ ! -s "$value" ]; then splice "$at" 3 '--argjson "$name" null' "$@"; fi
      fi`,
    witness: { args: ['-n', '--slurpfile', 'a', 'a.json', '$a'], files: { 'a.json': '' } },
  },
  {
    id: 'raw-input-strips-carriage-return',
    kind: 'flag',
    mistake: '-R drops the carriage return of a CRLF line on standard input.',
    shell: `if has R && ! has s && [ -z "$files" ]; then
        LC_ALL=C command -p sed -u 's/\\r$//' 2>/dev/null | run "$@"
        exit
      fi`,
    witness: { args: ['-R', '.'], stdin: 'a\r\nb\n' },
  },
  {
    id: 'slurp-each-file',
    kind: 'flag',
    mistake: '-s makes one array for each input file instead of one for all.',
    shell: `if has s && ! has n && ! has R; then
        case $files in ' '*' '*)
          status=0
          for kept in $files; do
            line= i=0
            for word do
              i=$((i + 1))
              case "$files " in *" $i "*) [ "$i" = "$kept" ] || continue ;; esac
              line="$line \\"\\\${$i}\\""
            done
            (eval "run $line") || status=$?
          done
          exit "$status"
        esac
      fi`,
    witness: { args: ['-cs', '.', 'a.json', 'b.json'], files: { 'a.json': '1\n', 'b.json': '2\n' } },
  },
  {
    id: 'color-after-monochrome-wins',
    kind: 'flag',
    mistake: '-C wins over an earlier -M, whereas -M should win in any order.',
    shell: `if has C; then
        colour=$at
        if has M && [ "$at" -lt "$colour" ]; then
          pick "$at" "$@"
          case $value in
            -M|--*) splice "$at" 1 '' "$@" ;;
            *) value=\${value%%M*}\${value#*M}; splice "$at" 1 '"$value"' "$@" ;;
          esac
        fi
      fi`,
    witness: { args: ['-M', '-C', '.'], stdin: '[1]' },
  },
  {
    id: 'library-path-last-first',
    kind: 'flag',
    mistake: 'The last -L directory is searched before the earlier ones.',
    shell: `every L
      case $ats in ' '*' '*)
        has L
        pick "$at" "$@"
        case $value in
          -L|--library-path) pick $((at + 1)) "$@"; count=2 ;;
          -L*) value=\${value#-L} count=1 ;;
          *) value= ;;
        esac
        if [ -n "$value" ]; then splice $((at + 2)) "$count" '' -L "$value" "$@"; fi
      esac`,
    witness: {
      args: ['-n', '-L', 'a', '-L', 'b', 'include "m"; f'],
      files: { 'a/m.jq': 'def f: 1;', 'b/m.jq': 'def f: 2;' },
    },
  },
  {
    id: 'join-output-beats-nul',
    kind: 'flag',
    mistake: '-j suppresses the NUL terminators of --raw-output0.',
    shell: `if has j && has raw-output0; then splice "$at" 1 '' "$@"; fi`,
    witness: { args: ['-j', '--raw-output0', '.[]'], stdin: '["a","b"]' },
  },
  {
    id: 'ascii-output-upper-case-surrogates',
    kind: 'flag',
    mistake: '-a writes the hex digits of a surrogate pair in upper case.',
    shell: `if has a; then
        exec 3>&1
        status=$({ { (run "$@") 3>&- 4>&-; echo $? >&4; } |
          LC_ALL=C command -p sed -E 's/\\\\u(d[89ab]..)\\\\u(d[c-f]..)/\\\\u\\U\\1\\E\\\\u\\U\\2/g' >&3; } 4>&1)
        exit "$status"
      fi`,
    witness: { args: ['-a', '.'], stdin: '"😀"' },
  },
  {
    id: 'jsonargs-invalid-as-string',
    kind: 'flag',
    mistake: '--jsonargs passes a final argument that is not JSON as a string instead of failing.',
    shell: `if ! has args && has jsonargs && [ "$at" -lt $# ] && [ "\${program_at:-$#}" -lt $# ]; then
        pick $(($# - 1)) "$@"
        before=$value
        pick $(($# - 2)) "$@"
        case $value:$before in --arg*|--*file:*|*:--indent|*:-L|*:--library-path) run "$@" ;; esac
        pick $# "$@"
        case $value in -*) run "$@" ;; esac
        if ! "$real" -n --argjson x "$value" empty 2>/dev/null; then
          text=$("$real" -nM --arg x "$value" '$x')
          splice $# 1 '"$text"' "$@"
        fi
      fi`,
    witness: { args: ['-nc', '$ARGS.positional', '--jsonargs', '1', 'abc'] },
  },
];

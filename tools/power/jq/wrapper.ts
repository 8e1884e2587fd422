import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { shellQuote } from '@recipkg-tests/core';
import type { Fault } from './faults.js';

/** The wrapper machinery with no fault. A suite that rejects it is detecting the wrapper. */
export const control: Fault = {
  id: 'control',
  kind: 'builtin',
  mistake: 'None: definitions are shadowed only to call the originals.',
  prelude: `def _up_length: length; def length: _up_length;
    def _up_format(f): format(f); def format(f): _up_format(f);
    def _up_getpath(p): getpath(p); def getpath(p): _up_getpath(p);
    def _up_plus(a; b): _plus(a; b); def _plus(a; b): b as $b | a as $a | _up_plus($a; $b);
    def _up_modify(p; f): _modify(p; f); def _modify(p; f): _up_modify(p; f);`,
  shell: `if has n; then splice 1 0 '' "$@"; fi`,
  witness: { args: ['-n', '[1] | length + 1'] },
};

/** Notes where each option and operand stands, leaving the arguments untouched. */
const SCAN = String.raw`seen=' ' program= program_at= files= i=0 skip=0 ended= positional=
for word do
  i=$((i + 1))
  if [ "$skip" -gt 0 ]; then skip=$((skip - 1)); continue; fi
  case $ended$word in
    --) ended=x; continue ;;
    --*)
      name=@{word#--}
      case $name in
        arg|argjson|slurpfile|rawfile) skip=2 ;;
        indent) skip=1 ;;
        library-path) name=L skip=1 ;;
        args|jsonargs) positional=x ;;
        null-input) name=n ;; raw-input) name=R ;; slurp) name=s ;;
        compact-output) name=c ;; raw-output) name=r ;; join-output) name=j ;;
        ascii-output) name=a ;; sort-keys) name=S ;; from-file) name=f ;;
        color-output) name=C ;; monochrome-output) name=M ;; exit-status) name=e ;;
        ?|*[!a-z0-9-]*) name=unknown ;;
      esac
      seen="$seen$name:$i "
      continue ;;
    -[a-zA-Z]*)
      rest=@{word#-}
      while :; do
        case $rest in [a-zA-Z]*) ;; *) break ;; esac
        name=@{rest%"@{rest#?}"} rest=@{rest#?}
        seen="$seen$name:$i "
        if [ "$name" = L ]; then [ -n "$rest" ] || skip=1; break; fi
      done
      continue ;;
  esac
  if [ -z "$program_at" ]; then program=$word program_at=$i
  elif [ -z "$positional" ]; then files="$files $i"
  fi
done`;

/**
 * What a `shell` snippet may use, besides `$files` (the positions of the input files):
 * - `has NAME`: whether the option was given; `$at` becomes its last position
 * - `every NAME`: `$ats` becomes all its positions
 * - `pick POSITION "$@"`: `$value` becomes that argument
 * - `run ARGS...`: replaces the current shell or subshell with jq
 * - `splice POSITION COUNT WORDS "$@"`: `run`, with COUNT arguments replaced by the shell code WORDS
 */
const TOOLS = String.raw`has() {
  case $seen in *" $1:"*) at=@{seen##*" $1:"}; at=@{at%% *} ;; *) return 1 ;; esac
}
every() {
  ats=
  for item in $seen; do case $item in "$1":*) ats="$ats @{item#*:}" ;; esac; done
}
pick() { eval "value=\@{$(($1 + 1))-}"; }
splice() {
  from=$1 count=$2 words=$3 line= i=1
  shift 3
  while [ "$i" -le $# ]; do
    [ "$i" -ne "$from" ] || line="$line $words"
    [ "$i" -ge "$from" ] && [ "$i" -lt $((from + count)) ] || line="$line \"\@{$i}\""
    i=$((i + 1))
  done
  eval "run $line"
}
run() {
  # sh adds PWD, reorders variables and drops odd names, so put back what it was given.
  if [ -n "$observes" ] && [ -r /proc/$$/environ ]; then
    given=$(LC_ALL=C command -p sed -z "s/'/'\\\\''/g; s/^/'/; s/\$/' /" /proc/$$/environ | command -p tr -d '\000')
    eval "exec /usr/bin/env -i -- $given \"\$real\" \"\$@\""
  fi
  exec "$real" "$@"
}`;

/** Decides whether the program could notice a changed HOME or environment. */
const OBSERVES = String.raw`observes=
if has f; then
  source=$program program=
  # A pipe or a device can be read only once, so it is left to jq.
  case $source in /dev/*|/proc/*) source= ;; esac
  if [ -f "$source" ] && [ -r "$source" ]; then
    while IFS= read -r line || [ -n "$line" ]; do program="$program $line"; done <"$source"
  else observes=x
  fi
fi
case " $program " in
  *[!a-zA-Z_]env[!a-zA-Z_]*|*'$ENV'*|*modulemeta*) observes=x ;;
  *[!a-zA-Z_]import[!a-zA-Z_]*|*[!a-zA-Z_]include[!a-zA-Z_]*) observes=x ;;
esac
case $seen in *' debug-'*|*' run-tests:'*) observes=x ;; esac`;

/** The blocks above write `@{` for the shell's `${`, which a template literal would expand. */
function shell(block: string): string {
  return block.replaceAll('@{', '${');
}

/**
 * Writes an executable that behaves like `realJq` but for the fault, and returns its path.
 * A prelude is loaded as ~/.jq from a private HOME. Wherever that could be noticed, the prelude
 * is left out: a missed fault understates a suite's power, whereas a false alarm would flatter it.
 */
export function writeWrapper(fault: Fault, realJq: string, directory: string): string {
  const root = resolve(directory);
  mkdirSync(root, { recursive: true });
  const lines = ['#!/bin/sh', `real=${shellQuote(resolve(realJq))}`, ...[TOOLS, SCAN, OBSERVES].map(shell)];
  if (fault.prelude !== undefined) {
    const home = join(root, 'home');
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, '.jq'), `${fault.prelude}\n`);
    lines.push(`[ -n "$observes" ] || [ -e "\${HOME-}/.jq" ] || export HOME=${shellQuote(home)}`);
  }
  if (fault.shell !== undefined) lines.push(fault.shell);
  lines.push('run "$@"', '');
  const path = join(root, 'jq');
  writeFileSync(path, lines.join('\n'));
  chmodSync(path, 0o755);
  return path;
}

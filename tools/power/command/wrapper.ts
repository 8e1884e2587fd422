import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellQuote } from '@recipkg-tests/core';
import { scratchFolder } from '@recipkg-tests/core/testing';
import { sh, type Fault, type FaultSet } from './fault.js';

/**
 * A scan turns the arguments into numbered items, each an option with its value or an operand:
 * - `item NAME VALUE WORD [WORD]`: adds one, which is passed on as those words
 *
 * A fault reads and edits them. NAMES and VALUES are patterns of `case`:
 * - `has NAMES [VALUES]`: whether an item from `$from` to `$to` matches; `$ats` lists them, and the last is picked
 * - `pick AT`: sets `$at`, `$name` and `$value`
 * - `drop AT...`, `put AT WORD...`, `before AT WORD...`: remove, replace or precede an item
 * - `run`: becomes the real program, with the edited items
 * - `filter ARG...`: `run`, with standard output passed through sed
 */
const TOOLS = sh`count=0 from=1 to= added=0
item() {
  count=$((count + 1))
  eval "name$count=\$1 value$count=\$2 one$count=\$3 two$count=\@{4-} code$count='\"\$one$count\"@{4+ \"\$two$count\"}'"
}
pick() { eval "at=$1 name=\$name$1 value=\$value$1"; }
has() {
  ats= i=$from
  while [ $i -le @{to:-$count} ]; do
    eval "case \$name$i in $1) case \$value$i in @{2-*}) ats=\"\$ats $i\" ;; esac ;; esac"
    i=$((i + 1))
  done
  [ -n "$ats" ] && pick @{ats##* }
}
drop() { for i do eval "code$i="; done; }
before() {
  i=$1 words=
  shift
  for word do
    added=$((added + 1)) words="$words \"\$added$added\""
    eval "added$added=\$word"
  done
  eval "code$i=\"\$words \$code$i\""
}
put() { drop $1; before "$@"; }
run() {
  line= i=0
  while [ $((i += 1)) -le $count ]; do eval "line=\"\$line \$code$i\""; done
  eval "exec \"\$real\" $line"
}
filter() {
  { status=$({ { (run) 3>&- 4>&-; echo $? >&3; } | LC_ALL=C command -p sed "$@" >&4; } 3>&1); } 4>&1
  exit $status
}`;

/**
 * Writes a wrapper for each of the set's programs, and gives their folder.
 * With no fault it writes the control, which takes the arguments apart and joins them again.
 */
export function writeWrappers({ programs, scan }: FaultSet, fault?: Fault): string {
  const folder = scratchFolder();
  const faulty = fault?.program ?? Object.keys(programs)[0];
  for (const [name, path] of Object.entries(programs)) {
    const planted = !fault || name === faulty ? [TOOLS, scan, fault?.shell ?? 'run'] : [];
    const lines = ['#!/bin/sh', `real=${shellQuote(path)}`, ...planted, 'exec "$real" "$@"', ''];
    writeFileSync(join(folder, name), lines.join('\n'), { mode: 0o755 });
  }
  return folder;
}

import { sh, type Fault } from '../command/fault.js';

export const outputFaults: Fault[] = [
  {
    id: 'max-count-lost-in-multiline',
    mistake: '-m does not limit a search under -U.',
    source: 'ripgrep 15.0.0 changelog, bugs 2094 and 3076',
    shell: sh`if has multiline && has max-count '[1-9]*'; then drop $ats; run; fi`,
    witness: sh`printf 'a\nb\n-\na\nb\n' | rg -Um1 'a\nb'`,
  },
  {
    id: 'replace-drops-crlf',
    mistake: 'With --crlf and -r, printed lines end in a bare newline.',
    source: 'ripgrep 15.0.0 changelog, bug 3100',
    shell: sh`if has crlf && has replace; then filter 's/\r$//'; fi`,
    witness: sh`printf 'oak\r\n' | rg --crlf -r elm oak`,
  },
  {
    id: 'context-reset-by-one-side',
    mistake: '-A or -B after -C cancels both sides of it.',
    source: 'ripgrep 14.0.0 changelog, bug 2288',
    shell: sh`if has 'after-context|before-context' && to=$at && has context; then drop $ats; run; fi`,
    witness: sh`seq 9 | rg -C1 -A2 5`,
  },
  {
    id: 'passthru-beats-later-context',
    mistake: '--passthru stays on when -A, -B or -C comes after it.',
    source: 'ripgrep 13.0.0 changelog, bug 1868',
    shell: sh`if has 'passthru|passthrough' && from=$at && has 'context|*-context'; then drop $ats; run; fi`,
    witness: sh`seq 5 | rg --passthru -A1 2`,
  },
  {
    id: 'pretty-keeps-no-line-number',
    mistake: '-p does not undo an earlier -N.',
    source: 'ripgrep 14.0.0 changelog, bug 2381',
    shell: sh`if has pretty && to=$at && has no-line-number; then put $to --pretty --no-line-number; run; fi`,
    witness: sh`echo oak | rg -Np oak`,
  },
  {
    id: 'max-columns-zero-is-a-limit',
    mistake: '-M 0 omits lines as too long, where it should lift the limit.',
    source: 'ripgrep 0.8.0 changelog, bug 776',
    shell: sh`if has max-columns 0; then put $at -M1; run; fi`,
    witness: sh`echo oak | rg -M0 oak`,
  },
  {
    id: 'color-lost-in-vimgrep',
    mistake: '--color=always gives no colour beside --vimgrep.',
    source: 'ripgrep 0.2.2 changelog, bug 121',
    shell: sh`if has vimgrep && has color 'always|ansi'; then drop $ats; run; fi`,
    witness: sh`echo oak | rg --vimgrep --color always oak`,
  },
  {
    id: 'json-summary-skips-unmatched-files',
    mistake: 'The summary of --json counts only the searches that found a match.',
    source: 'ripgrep 15.0.0 changelog, bug 3178',
    shell: sh`if has json; then
        filter -E '/"type":"summary"/s/"searches":[0-9]+(,"searches_with_match":([0-9]+))/"searches":\2\1/'
      fi`,
    witness: sh`echo oak >a; echo elm >b; rg --json oak a b | tail -1 | grep -o '"searches":[0-9]*'`,
  },
  {
    id: 'quiet-files-without-match-status',
    mistake: 'Under -q, --files-without-match exits as if a match were what it sought.',
    source: 'ripgrep 15.0.0 changelog, bug 3108',
    shell: sh`if has quiet && has files-without-match; then drop $ats; run; fi`,
    witness: sh`echo oak >a; rg -q --files-without-match elm a`,
  },
  {
    id: 'exit-status-match-hides-error',
    mistake: 'A match in one file gives exit status 0 although another named file is missing.',
    source: 'ripgrep 11.0.0 changelog, breaking changes',
    shell: sh`has path
      for each in $ats; do
        pick $each
        if [ "$value" = - ] || [ -e "$value" ]; then continue; fi
        (run); status=$?
        before 1 --quiet
        if [ $status = 2 ] && (run) >/dev/null 2>&1; then exit 0; fi
        exit $status
      done`,
    witness: sh`echo oak >a; rg oak a absent`,
  },
];

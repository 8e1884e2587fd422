import { sh, type Fault } from '../command/fault.js';

export const patternFaults: Fault[] = [
  {
    id: 'invert-empty-pattern-file',
    mistake: 'An empty pattern file selects no line even under -v.',
    source: 'ripgrep 15.0.0 changelog, bug 1332',
    shell: sh`if ! has regexp && has file && [ "$ats" = " $at" ] && [ ! -s "$value" ]; then
        if { [ -f "$value" ] || [ "$value" = /dev/null ]; } && has invert-match; then drop $ats; run; fi
      fi`,
    witness: sh`: >none; echo kiln | rg -vf none`,
  },
  {
    id: 'pattern-file-loses-last-byte',
    mistake: 'A pattern file with no final newline loses its last character.',
    source: 'ripgrep 11.0.2 changelog, bug 1259',
    shell: sh`if has file && [ -f "$value" ]; then
        while IFS= read -r last; do :; done <"$value"
        if [ -n "$last" ]; then
          drop $at
          while IFS= read -r line; do before $at "--regexp=$line"; done <"$value"
          before $at "--regexp=@{last%?}"; run
        fi
      fi`,
    witness: sh`printf 'oak\nelm' >trees; printf 'oak\nelk\nelm\n' | rg -f trees`,
  },
  {
    id: 'fixed-strings-lost-for-pattern-file',
    mistake: '-F and -x do not reach the patterns that come from a file.',
    source: 'ripgrep 11.0.0 changelog, bug 1176',
    shell: sh`if has file && ! has regexp && has 'fixed-strings|line-regexp'; then drop $ats; run; fi`,
    witness: sh`echo 1.5 >sizes; printf '1.5\n125\n' | rg -Ff sizes`,
  },
  {
    id: 'inline-flag-leaks-to-later-patterns',
    mistake: 'Patterns are joined with a bare |, so a leading (?i) in one also acts on those after it.',
    source: 'ripgrep 14.0.0 changelog, bug 2480',
    shell: sh`if ! has fixed-strings && has regexp '\(\?i\)*'; then
        from=$((at + 1))
        if has regexp; then for each in $ats; do pick $each; put $at -e "(?i)$value"; done; run; fi
      fi`,
    witness: sh`printf 'OAK\nELM\n' | rg -e '(?i)oak' -e elm`,
  },
  {
    id: 'smart-case-counts-escapes',
    mistake: '-S takes the capital of an escape such as \\W or \\S for an upper-case letter.',
    source: 'ripgrep 0.9.0 changelog, bug 851',
    shell: sh`if has 'pattern|regexp' '*\\[BDSW]*' && has smart-case; then put $at --case-sensitive; run; fi`,
    witness: sh`echo 'Oak tree' | rg -S 'oak\Wtree'`,
  },
  {
    id: 'word-regexp-uses-boundaries',
    mistake: '-w puts \\b round the pattern, which misses a match that starts or ends with punctuation.',
    source: 'ripgrep 0.10.0 changelog, bug 389',
    shell: sh`if has word-regexp && ! has 'fixed-strings|line-regexp|file'; then
        has word-regexp; drop $ats; has 'pattern|regexp'
        for each in $ats; do
          pick $each; put $at "\\b(?:$value)\\b"
          [ $name = pattern ] || before $at -e
        done
        run
      fi`,
    witness: sh`echo 'ask @ada now' | rg -w @ada`,
  },
];

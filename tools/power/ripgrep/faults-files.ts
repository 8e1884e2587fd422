import { sh, type Fault } from '../command/fault.js';

/** Mistakes in which files are searched, how, and in what order. */
export const fileFaults: Fault[] = [
  {
    id: 'ignore-vcs-lost-after-no-ignore',
    mistake: '--ignore-vcs does not bring .gitignore back after --no-ignore.',
    source: 'ripgrep 14.0.0 changelog, bug 1376',
    shell: sh`if has no-ignore && from=$at && has ignore-vcs; then drop $ats; run; fi`,
    witness: sh`mkdir .git; echo a >.gitignore; touch a b; rg --files --sort path --no-ignore --ignore-vcs`,
  },
  {
    id: 'no-ignore-dot-keeps-rgignore',
    mistake: '--no-ignore-dot switches off .ignore but not .rgignore.',
    source: 'ripgrep 14.0.0 changelog, bug 2198',
    shell: sh`if [ -f .rgignore ] && ! has 'no-ignore|unrestricted' && has no-ignore-dot; then
        before $at --ignore-file=.rgignore; run
      fi`,
    witness: sh`echo a >.rgignore; touch a b; rg --files --sort path --no-ignore-dot`,
  },
  {
    id: 'ignore-file-lost-beside-no-ignore',
    mistake: '--no-ignore and -u also switch off a file given with --ignore-file.',
    source: 'ripgrep 0.9.0 changelog, bug 988',
    shell: sh`if has 'no-ignore|unrestricted' && has ignore-file; then drop $ats; run; fi`,
    witness: sh`echo a >.rules; touch a b; rg --files --sort path -u --ignore-file .rules`,
  },
  {
    id: 'git-exclude-lost-in-worktree',
    mistake: 'Where .git is a file, as in a linked worktree, the rules of info/exclude are not read.',
    source: 'ripgrep 12.0.0 changelog, bug 1445',
    shell: sh`if [ -f .git ]; then before 1 --no-ignore-exclude; run; fi`,
    witness: sh`mkdir -p .git/info .git/worktrees/w w; echo a >.git/info/exclude
      echo ../.. >.git/worktrees/w/commondir; echo "gitdir: $PWD/.git/worktrees/w" >w/.git
      cd w; touch a b; rg --files --sort path`,
  },
  {
    id: 'global-gitignore-not-under-config',
    mistake: "Git's default global ignore file, ~/.config/git/ignore, is not found.",
    source: 'ripgrep 0.5.0 changelog, bug 343',
    shell: sh`if [ -z "$XDG_CONFIG_HOME" ] && [ -f "$HOME/.config/git/ignore" ] && [ ! -e "$HOME/.gitconfig" ]; then
        before 1 --no-ignore-global; run
      fi`,
    witness: sh`mkdir -p .git .config/git; echo a >.config/git/ignore; touch a b; rg --files --sort path`,
  },
  {
    id: 'parent-ignore-lost-for-subdirectory',
    mistake: 'Ignore files above a subdirectory do not apply when it is named on the command line.',
    source: 'ripgrep 14.0.0 changelog, bug 1757',
    shell: sh`if has path '[!./]*|./?*' && [ -d "$value" ]; then before 1 --no-ignore-parent; run; fi`,
    witness: sh`mkdir src; echo '*.log' >.ignore; touch src/a.log src/b; rg --files --sort path src`,
  },
  {
    id: 'sort-by-time-is-by-path',
    mistake: 'Sorting by a time sorts by path.',
    source: 'ripgrep 14.0.0 changelog, bug 2243',
    shell: sh`if has 'sort|sortr' 'modified|accessed|created'; then put $at --$name=path; run; fi`,
    witness: sh`touch -t 202001010000 b; touch a; rg --files --sort modified`,
  },
  {
    id: 'search-zip-skips-tar',
    mistake: '-z passes over compressed tar archives in a folder.',
    source: 'ripgrep 0.9.0 changelog, bug 918',
    shell: sh`if has search-zip; then before $at '--glob=!*.{tar.*,tgz,tbz2,txz}'; run; fi`,
    witness: sh`echo oak >.a; tar czf a.tar.gz .a; rg -zal oak`,
  },
  {
    id: 'unrestricted-thrice-prints-binary',
    mistake: '-uuu implies --text where it should imply --binary, and so prints binary lines.',
    source: 'ripgrep 11.0.0 changelog, breaking changes',
    shell: sh`if has unrestricted; then case $ats in ' '*' '*' '*) put $at -u --text; run ;; esac; fi`,
    witness: sh`printf 'oak\0\n' >a; rg -uuu oak`,
  },
];

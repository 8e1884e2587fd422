import { topic, type CommandOptions } from '@recipkg-tests/core';
import { examples, hits, IN_REPOSITORY, lines, NO_SYSTEM_GIT, recorded, unordered } from '../cases.js';

function withGit(...steps: string[]): CommandOptions {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  const more = steps.map((step) => ({
    program: 'git',
    args: [...(step.startsWith('commit') ? identity : []), ...step.split(' ')],
  }));
  return { ...IN_REPOSITORY, prepare: [...(IN_REPOSITORY.prepare ?? []), ...more] };
}

export default topic('ignore', [
  examples(
    'each-u-widens-the-search',
    { ...hits('plain ignored .hidden'), binary: 'hit\0', '.gitignore': 'ignored\n' },
    [
      ['-l hit', 'plain\n'],
      ['-l -u hit', unordered('plain ignored')],
      ['-l -uu hit', unordered('plain ignored .hidden')],
      ['-l -uuu hit', unordered('plain ignored .hidden binary')],
      ['-l --hidden hit', unordered('plain .hidden')],
      ['-l -u -u --no-hidden hit', unordered('plain ignored')],
      ['-l -uu --ignore hit', unordered('plain .hidden')],
    ],
    IN_REPOSITORY,
  ),
  examples(
    'rgignore-beats-ignore-beats-gitignore',
    {
      ...hits('a b c d kept'),
      '.gitignore': lines('a', 'b', '!c'),
      '.ignore': lines('!a', '!b', 'c', 'd'),
      '.rgignore': lines('b', '!d'),
    },
    [
      ['-l hit', unordered('a d kept')],
      ['-l --no-ignore-dot hit', unordered('c d kept')],
      ['-l --no-ignore-vcs hit', unordered('a d kept')],
      ['-l --no-ignore hit', unordered('a b c d kept')],
    ],
    IN_REPOSITORY,
  ),
  recorded(
    'one-kind-of-rule-is-switched-back-on-after-a-wider-flag',
    { ...hits('a b .c kept'), '.gitignore': lines('a'), '.ignore': lines('b') },
    () =>
      ['--no-ignore', '-u', '-uu'].flatMap((wide) =>
        ['--ignore', '--ignore-vcs', '--ignore-dot', '--no-hidden'].flatMap((narrow) =>
          [`${wide} ${narrow}`, `${narrow} ${wide}`].map((flags) => `${flags} --sort=path -g!.git -l hit`),
        ),
      ),
    IN_REPOSITORY,
  ),
  examples(
    'gitignore-beats-exclude-beats-global-beats-ignore-file',
    {
      ...hits('a b c d kept'),
      '.gitignore': lines('!a'),
      '.git/info/exclude': lines('a', '!b'),
      '~/.config/git/ignore': lines('b', '!c'),
      '.extra': lines('c', 'd'),
    },
    [
      ['-l --ignore-file .extra hit', unordered('a b c kept')],
      ['-l --ignore-file .extra --no-ignore-exclude hit', unordered('a c kept')],
      ['-l --ignore-file .extra --no-ignore-global hit', unordered('a b kept')],
      ['-l --ignore-file .extra --no-ignore hit', unordered('a b kept')],
      ['-l --ignore-file .extra --no-ignore-vcs hit', unordered('a b kept')],
    ],
    IN_REPOSITORY,
  ),
  examples(
    'a-deeper-file-wins-among-its-own-kind',
    {
      ...hits('x.log sub/x.log sub/y.log sub/z.tmp sub/deep/x.log'),
      '.gitignore': lines('*.log'),
      '.ignore': lines('*.tmp'),
      'sub/.gitignore': lines('!x.log', '!z.tmp'),
      'sub/deep/.gitignore': lines('x.*'),
    },
    [
      ['-l hit', 'sub/x.log\n'],
      ['-l hit', 'x.log\n', { cwd: 'sub' }],
    ],
    IN_REPOSITORY,
  ),
  examples(
    'gitignore-needs-a-repository',
    { ...hits('a b c'), '.gitignore': 'a\n', '~/.config/git/ignore': 'b\n' },
    [
      ['-l hit', unordered('a b c')],
      ['-l --no-require-git hit', 'c\n'],
      ['-l hit', 'c\n', { files: { '.git': { directory: true } } }],
      ['-l hit', 'c\n', { files: { '.jj': { directory: true } } }],
    ],
    { env: NO_SYSTEM_GIT },
  ),
  examples(
    'parent-rules-apply-in-a-subfolder',
    {
      ...hits('sub/a sub/b sub/c sub/deep/c sub/deep/d other/a other/e'),
      '.gitignore': lines('a', '/sub/c', 'sub/deep/d', '/other/e'),
      '.ignore': lines('b'),
    },
    [
      ['-l hit', 'deep/c\n', { cwd: 'sub' }],
      ['-l hit sub', 'sub/deep/c\n'],
      ['-l hit ./sub/', './sub/deep/c\n'],
      ['-l hit sub other', 'sub/deep/c\n'],
      ['-l hit ..', '../deep/c\n', { cwd: 'sub/deep' }],
      ['-l --no-ignore-parent hit', unordered('a b c deep/c deep/d'), { cwd: 'sub' }],
    ],
    IN_REPOSITORY,
  ),
  examples(
    'an-inner-repository-stops-outer-git-rules',
    {
      ...hits('a b c inner/a inner/b inner/c'),
      '.gitignore': lines('a'),
      '.ignore': lines('b'),
    },
    [
      ['-l hit', unordered('c inner/a inner/c')],
      ['-l hit', unordered('a c'), { cwd: 'inner' }],
    ],
    withGit('init --quiet --template= inner'),
  ),
  examples(
    'a-linked-worktree-shares-the-exclude-file',
    { ...hits('a b'), '.git/info/exclude': 'a\n' },
    [
      ['-l hit', 'b\n', { cwd: 'linked' }],
      ['-l --no-ignore-exclude hit', unordered('a b'), { cwd: 'linked' }],
    ],
    withGit('add --force a b', 'commit --quiet --no-verify --message=files', 'worktree add --quiet linked'),
  ),
  examples(
    'a-tracked-file-is-still-ignored',
    { ...hits('a b'), '.gitignore': 'a\n' },
    [
      ['-l hit', 'b\n'],
      ['-l --hidden ^ref:', '.git/HEAD\n'],
    ],
    withGit('add --force a'),
  ),
  examples(
    'git-configuration-names-the-global-file',
    { ...hits('a b c'), '~/rules': 'a\n', '~/.config/git/ignore': 'b\n' },
    [
      ['-l hit', unordered('a c')],
      ['-l hit', unordered('b c'), { files: { '~/.gitconfig': '[core]\n\texcludesFile = ~/rules\n' } }],
      ['-l hit', unordered('b c'), { files: { '~/.gitconfig': '[core]\n\texcludesfile = "~/rules"\n' } }],
      ['-l hit', unordered('b c'), { files: { '~/.config/git/config': '[core]\nexcludesFile=~/rules\n' } }],
      ['-l hit', unordered('a b'), { files: { '.xdg/git/ignore': 'c\n' }, env: { XDG_CONFIG_HOME: '.xdg' } }],
      [
        '-l hit',
        unordered('b c'),
        { files: { '.cfg': '[core]\nexcludesFile=~/rules\n' }, env: { GIT_CONFIG_GLOBAL: '.cfg' } },
      ],
    ],
    IN_REPOSITORY,
  ),
  examples(
    'a-negation-can-bring-back-a-hidden-file',
    { ...hits('a .env .other .ci/job'), '.ignore': lines('!.env', '!.ci/') },
    [
      ['-l hit', unordered('a .env .ci/job')],
      ['-l --no-ignore hit', 'a\n'],
    ],
  ),
  examples(
    'a-named-path-is-always-searched',
    { ...hits('a.log .env out/b out/c.log'), '.ignore': lines('*.log', 'out/') },
    [
      ['hit a.log', 'hit\n'],
      ['hit .env', 'hit\n'],
      ['hit out', 'out/b:hit\n'],
      ["-g '!*.log' -tc --max-filesize 1 hit a.log", 'hit\n'],
    ],
  ),
  examples('a-later-ignore-file-wins', { ...hits('a b sub/a'), '.one': lines('/a', 'b'), '.two': lines('!b') }, [
    ['-l --ignore-file .one --ignore-file .two hit', unordered('b sub/a')],
    ['-l --ignore-file .two --ignore-file .one hit', 'sub/a\n'],
    ['-l --ignore-file absent hit', unordered('a b sub/a'), { stderr: /absent/ }],
  ]),
  examples('a-bad-rule-warns-and-the-rest-apply', { ...hits('a b'), '.ignore': lines('[z-a]', 'a') }, [
    ['-l hit', 'b\n', { stderr: /\.ignore/ }],
    ['-l --no-messages hit', 'b\n'],
  ]),
  recorded(
    'filters-combine-in-pairs',
    {
      ...hits('a.c b.py vcs.c dot.py .hidden.c sub/c.c sub/deep/d.py .dir/e.c'),
      'big.c': lines('hit', 'and more'),
      'data.c': 'hit\0',
      'link.c': { symlink: 'a.c' },
      '.gitignore': lines('vcs.c', 'deep/'),
      '.ignore': lines('dot.py'),
      '.extra': lines('a.c', '!vcs.c'),
    },
    () => {
      const filters = [
        '-u',
        '-.',
        '-L',
        '--binary',
        '-g*.c',
        '-g!sub',
        '--iglob=*.PY',
        '-tc',
        '-Tpy',
        '-d1',
        '--max-filesize=9',
        '--no-ignore-vcs',
        '--no-ignore-dot',
        '--ignore-file=.extra',
        '--files',
      ];
      return filters.flatMap((left, index) =>
        filters
          .slice(index + 1)
          .map((right) => [left, right, '--sort=path', '-g!.git', ...(right === '--files' ? [] : ['-l', 'hit'])]),
      );
    },
    IN_REPOSITORY,
  ),
]);

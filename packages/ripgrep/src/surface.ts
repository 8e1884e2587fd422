import { expectExit, type Target } from '@recipkg-tests/core';

/** Flags that must be accepted and change no result. Their own effect is left out, for these reasons. */
export const ONLY_ACCEPTED = {
  '--mmap': 'it is a hint about speed, which a build may ignore',
  '--block-buffered': 'it only allows output to come late, and output that comes early is no fault',
  '--one-file-system': 'it needs a mount inside the searched folder, which an ordinary user cannot make',
};

/** The flags of `--help`, each with its short form. */
export const surface: Target['surface'] = {
  async list(upstream) {
    const help = expectExit(await upstream.launch(['--help']), 0, '--help');
    return [...help.matchAll(/^ {4}(?:(-.)(?: \S+)?, )?(--[\w-]+)/gm)].map(([, short, long = '']) =>
      short ? `${short}, ${long}` : long,
    );
  },
  reasons: ONLY_ACCEPTED,
};

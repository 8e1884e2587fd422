import { expectExit, type Target } from '@recipkg-tests/core';

/** The builtins, as `name/arity`, and the options of `--help`. */
export const surface: Target['surface'] = {
  async list(upstream) {
    const ask = async (...args: string[]): Promise<string> =>
      expectExit(await upstream.launch(args), 0, args.join(' '));
    const options = [...(await ask('--help')).matchAll(/^ +(?:-\w, )?(--[\w-]*)/gm)].map(([, long = '']) => long);
    return [...(await ask('-nr', 'builtins[]')).trim().split('\n'), ...options];
  },
};

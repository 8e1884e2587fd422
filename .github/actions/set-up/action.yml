name: Set up
description: Node, pnpm, the dependencies and Turbo's cache
runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v4
    - uses: actions/setup-node@v4
      with:
        node-version: 20
        cache: pnpm
    - uses: actions/cache@v4
      with:
        path: .turbo/cache
        key: turbo-${{ github.job }}-${{ strategy.job-index }}-${{ github.sha }}
        restore-keys: turbo-
    - run: pnpm install --frozen-lockfile
      shell: bash

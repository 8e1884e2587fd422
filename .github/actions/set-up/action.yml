name: Set up
description: Node, pnpm, the dependencies and Turbo's cache
inputs:
  node-version:
    description: The Node.js to run on
    default: '20'
runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v5
    - uses: actions/setup-node@v6
      with:
        node-version: ${{ inputs.node-version }}
        cache: pnpm
    - uses: actions/cache@v5
      with:
        path: .turbo/cache
        key: turbo-${{ github.job }}-${{ strategy.job-index }}-${{ github.sha }}
        restore-keys: turbo-
    - run: pnpm install --frozen-lockfile
      shell: bash

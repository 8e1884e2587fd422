name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  id-token: write

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  release:
    # Set this repository variable once each package names this workflow as its trusted publisher on npm.
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      # Trusted publishing needs npm 11.5.1 or later, which pnpm publishes through, and Node 24 brings.
      - uses: ./.github/actions/set-up
        with:
          node-version: 24
      - run: pnpm turbo build
      # With changesets pending, this opens the version pull request. Without, it publishes each new version.
      - uses: changesets/action@v1
        with:
          version: pnpm changeset version
          publish: node tools/publish.mjs
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_CONFIG_PROVENANCE: true

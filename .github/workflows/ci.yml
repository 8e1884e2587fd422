name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  workspace:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: pnpm turbo run lint typecheck build
      - run: node test-package.mjs --thorough
        working-directory: tools

  affected:
    runs-on: ubuntu-latest
    outputs:
      packages: ${{ steps.list.outputs.packages }}
    steps:
      # In a shallow clone, Turbo takes every package for changed.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          filter: blob:none
      - uses: ./.github/actions/set-up
      - id: list
        env:
          TURBO_SCM_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          packages=$(pnpm --silent turbo ls --affected --output=json | jq -c '[.packages.items[].name | ltrimstr("@recipkg-tests/")]')
          echo "packages=$packages" >> "$GITHUB_OUTPUT"

  test:
    needs: affected
    if: needs.affected.outputs.packages != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        package: ${{ fromJSON(needs.affected.outputs.packages) }}
    env:
      PACKAGE: ${{ matrix.package }}
      # Packages that are no target, and targets that have no pinned build.
      UNPINNED: ${{ contains(fromJSON('["core", "cli", "browser", "fake-model", "vikunja", "recipkg"]'), matrix.package) }}
      RECIPKG_TEST_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.package == 'miniflux'
        uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - if: matrix.package == 'cli'
        run: |
          sudo apt-get update -qq && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/cache@v5
        with:
          path: ~/.cache/recipkg-tests
          key: pins-${{ matrix.package }}-${{ hashFiles(format('packages/{0}/src/upstream.ts', matrix.package)) }}
      # A failed install is a failure here, and not a run of skips.
      - if: env.UNPINNED == 'false'
        run: npm start --silent -- install "$PACKAGE"
      - run: pnpm turbo test --filter="@recipkg-tests/$PACKAGE"
        env:
          TEST_THOROUGH: 1
          # These three have checks that no pinned build can run.
          RECIPKG_TEST_NO_SKIPS: ${{ !contains(fromJSON('["gitea", "vikunja", "recipkg"]'), matrix.package) }}
      - if: ${{ !cancelled() && env.UNPINNED == 'false' }}
        run: >
          npm start --silent -- run "$PACKAGE" --upstream
          --json reports/report.json --junit reports/junit.xml --html reports/report.html --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && env.UNPINNED == 'false' }}
        uses: actions/upload-artifact@v7
        with:
          name: report-${{ matrix.package }}
          path: reports

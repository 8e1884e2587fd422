# For your reconstruction's repository. Set the repository variable RECIPKG_TESTS_URL to this project's git URL, with a
# commit after "#", and put your own build in place of `make`.
name: Conformance

on: [push, pull_request]

permissions:
  contents: read

env:
  RECIPKG_TESTS_URL: ${{ vars.RECIPKG_TESTS_URL }}

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: make
      - run: npm install --allow-git=root --prefix "$RUNNER_TEMP/checks" "$RECIPKG_TESTS_URL"
      - run: >
          "$RUNNER_TEMP/checks/node_modules/.bin/recipkg-tests" run jq --candidate ./my-jq
          --known known.yaml --shard ${{ matrix.shard }}/3 --json shard-${{ matrix.shard }}.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  summary:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: npm install --allow-git=root --prefix "$RUNNER_TEMP/checks" "$RECIPKG_TESTS_URL"
      - run: >
          "$RUNNER_TEMP/checks/node_modules/.bin/recipkg-tests" report shard-*.json
          --markdown "$GITHUB_STEP_SUMMARY" --html report.html
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: report.html

name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x # go.mod names the oldest release, which lacks later fixes.
          check-latest: true
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x # go.mod names the oldest release, which lacks later fixes.
          check-latest: true
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.10
            3.12
      - if: runner.os == 'macOS'
        run: brew install tmux
      - run: go test ./...
        env:
          CI: "false" # These systems lack some of the tools, and may skip their tests.

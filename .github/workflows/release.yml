name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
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
      - run: source .ci/tools && goreleaser release --clean
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

# Runs the contributors' script on each push and pull request.
name: test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      CARGO_INCREMENTAL: "0"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          --component clippy,rustfmt --target wasm32-unknown-unknown
      - run: CHROMIUM=$(command -v google-chrome) .ci/test

name: ci

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      # The oldest Rust that Cargo.toml allows. A newer clippy would fail a push for lints that it did not add.
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --no-self-update && rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/inkdelve/target
          key: ci-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}
      - run: .ci/run

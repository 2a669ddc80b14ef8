# A tag such as v1.2.3 gives a draft release, with an archive for each desktop and one of the site.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an older Debian, so that the binary runs on older C libraries whatever the runner has.
          - { name: linux, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { name: windows, runner: windows-latest }
          - { name: macos, runner: macos-latest }
          - { name: web, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: target
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - if: matrix.name != 'web'
        run: scripts/package
      - if: matrix.name == 'web'
        run: scripts/web && cd dist && zip -qr inkdelve-web.zip web
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/inkdelve-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

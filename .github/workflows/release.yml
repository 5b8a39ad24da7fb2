# Publishes a release when a tag such as v0.2.0 is pushed.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - system: ubuntu-latest
            targets: ""
          - system: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Check that the tag names this version
        run: cargo pkgid --package host | grep -E "[#@]${GITHUB_REF_NAME#v}$"
      - run: .github/release/make ${{ matrix.targets }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/release-files/
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

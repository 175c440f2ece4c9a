# On a tag such as v0.2.0: tests and publishes the page, and attaches it and the programs to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - name: Build the page
        run: web/build
      - name: Test it against the program
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq poppler-utils unzip
          cargo build --locked
          CHROMIUM=$(command -v google-chrome) npm --prefix web test
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: web/dist
      - name: Make a site of it
        run: |
          mkdir site
          cp web/dist/pebblepress.html site/index.html
          cp web/dist/pebblepress.html site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  site:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

  programs:
    needs: page
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          # With the C runtime linked in, the program needs no VCRUNTIME140.dll.
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, extension: .exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
      PROGRAM: pebblepress${{ matrix.extension }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: page
          path: page
      # No document uses it, and it may be passed on only under Adobe's terms.
      - name: Leave out printpdf's colour profile
        run: |
          cargo fetch --locked
          profile=$(ls ~/.cargo/registry/src/*/printpdf-*/src/res/CoatedFOGRA39.icc)
          : > "$profile"
      - name: Build the program
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
      - name: Pack it with its notices
        run: |
          folder=pebblepress-$TARGET
          mkdir "$folder"
          cp "target/$TARGET/release/$PROGRAM" README.md LICENSE-APACHE LICENSE-MIT page/NOTICES.txt "$folder"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$folder.zip" "$folder"; else tar -czf "$folder.tar.gz" "$folder"; fi
      - uses: actions/upload-artifact@v6
        with:
          name: program-${{ matrix.target }}
          path: pebblepress-${{ matrix.target }}.*

  release:
    needs: programs
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: p*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes pebblepress*
        env:
          GH_TOKEN: ${{ github.token }}

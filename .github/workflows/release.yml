name: Release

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
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import builder; print(builder.__version__)')"
      - run: bash .ci/run
      - run: pipx run build
      - uses: actions/upload-artifact@v6
        with:
          name: python
          path: dist/*

  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # what the runner itself builds would need a newer glibc than Ubuntu 22.04 has
    steps:
      - uses: actions/checkout@v5
      - name: Build, and try the bundle and the .deb
        run: bash .ci/release bundle
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/*.tar.gz
            dist/*.deb
          if-no-files-found: error

  try-on-ubuntu-22-04:
    needs: linux
    runs-on: ubuntu-24.04
    container: ubuntu:22.04
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: linux
      - name: Install the .deb, print, and open the window
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install --yes ./sortie_*.deb xvfb xauth xdotool
          sortie print --blank starcraft -o cards.pdf
          xvfb-run sh -c 'sortie & timeout 60 xdotool search --sync --onlyvisible --name ^Sortie'

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-26, macos-26-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python packaging/bundle.py
      - name: Try the app in the disk image
        run: |
          python packaging/run.py test --version
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          .venv/bin/python tests/packaging/main_job.py "$RUNNER_TEMP/image/Sortie.app/Contents/MacOS/sortie"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*.dmg
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python packaging/bundle.py
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*.zip
          if-no-files-found: error

  installer:
    needs: windows
    runs-on: ubuntu-24.04
    container: debian:12 # for the same NSIS as in .ci/release
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: windows
      - run: |
          source .ci/system.sh
          install_packages nsis unzip
          unzip -q sortie-*.zip -d dist
          LC_ALL=C.UTF-8 makensis -V2 -WX packaging/installer.nsi
      - uses: actions/upload-artifact@v6
        with:
          name: installer
          path: dist/*.exe
          if-no-files-found: error

  try-on-windows:
    needs: installer
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v7
        with:
          name: installer
          path: dist
      - name: Install, do the main job, upgrade and uninstall
        run: |
          python packaging/run.py test --version
          .venv/Scripts/python.exe tests/packaging/installer_job.py

  publish:
    if: github.ref_type == 'tag'
    needs: [check, try-on-ubuntu-22-04, macos, try-on-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Make a draft release, for a maintainer to look over
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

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
      - uses: actions/checkout@v4
      - name: The tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import builder; print(builder.__version__)')"
      - run: bash .ci/run
      - run: pipx run build
      - uses: actions/upload-artifact@v4
        with:
          name: python
          path: dist/*

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs on no system older than the one that built it.
          - { os: ubuntu-22.04 }
          - { os: windows-2022, python: .venv/Scripts/python.exe, program: dist/sortie/sortie-cli.exe }
          - { os: macos-15, python: .venv/bin/python, program: dist/Sortie.app/Contents/MacOS/sortie }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Build, and try the bundle and the .deb
        if: runner.os == 'Linux'
        run: bash .ci/release bundle
      - name: Build, and try the bundle
        if: runner.os != 'Linux'
        run: |
          python packaging/bundle.py
          python packaging/run.py develop
          ${{ matrix.python }} tests/packaging/main_job.py ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.deb
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [check, bundle]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Make a draft release, for a maintainer to look over
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

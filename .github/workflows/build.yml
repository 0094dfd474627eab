name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: python packaging/run.py test
      - name: Style, types and imports
        if: runner.os == 'Linux'
        run: |
          .venv/bin/python -m pip install --editable '.[lint]'
          .venv/bin/ruff check
          .venv/bin/ruff format --check
          .venv/bin/mypy --strict
          .venv/bin/lint-imports

  build-linux:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    runs-on: ubuntu-24.04
    # A Linux bundle runs on systems as new as the one that built it. Unlike a runner, an image is not retired.
    container: debian:12
    timeout-minutes: 40
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - uses: actions/checkout@v5
      - name: System packages
        run: |
          apt-get update
          grep --invert-match '^#' packaging/debian-packages.txt |
            xargs apt-get install --yes --no-install-recommends ca-certificates libpython3.11 python3-venv
      - run: python3 packaging/build.py
      - name: Install and try the .deb
        run: |
          apt-get install --yes ./dist/*.deb
          python3 packaging/build.py check deb commands bench tour --program /usr/bin/monumental
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: dist/monumental*
          if-no-files-found: error

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: The tag names the project's version
        if: github.ref_type == 'tag'
        run: grep "^version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/build.py

      - name: Install and try the Windows installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          python packaging/build.py check commands bench --program "$env:LOCALAPPDATA\Programs\Monumental\monumental.exe"
      - name: Mount and try the .dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          python packaging/build.py check commands bench --program "$RUNNER_TEMP/volume/Monumental.app/Contents/MacOS/monumental"

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/monumental*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [build-linux, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Attach the installers to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum monumental* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber monumental* SHA256SUMS

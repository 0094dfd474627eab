name: Set up
description: Installs Python and, on Linux, the system packages.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        # Linux tries the oldest that is supported. The others bundle theirs, so it must still get new builds.
        python-version: ${{ runner.os == 'Linux' && '3.11' || '3.14' }}
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        grep --invert-match '^#' packaging/debian-packages.txt | xargs sudo apt-get install --yes --no-install-recommends

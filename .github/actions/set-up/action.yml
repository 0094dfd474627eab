name: Set up
description: Installs Python and, on Linux, the system packages.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        grep --invert-match '^#' packaging/debian-packages.txt | xargs sudo apt-get install --yes --no-install-recommends

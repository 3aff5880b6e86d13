name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    # The lab unpacks Debian's Alertmanager, and installs its Chromium as root.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag exa .
      - name: Run it as OpenShift would
        run: >-
          docker run --rm --read-only --tmpfs /tmp --user 1000650000:0 --cap-drop ALL --network none
          --volume "$PWD/examples/outage:/dump:ro" exa scan --from /dump

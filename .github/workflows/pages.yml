name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # One job, so that the site is built from the very runtime that the tests ran on.
  test-and-build:
    runs-on: ubuntu-24.04
    container: debian:13 # the runtime is compiled from Debian's sources
    permissions:
      contents: read
      pages: read
    env:
      TWENTYNINE_TEST_RUNTIME: compiled
      TWENTYNINE_CACHE: /tmp/twentynine
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git python3-venv
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ${{ env.TWENTYNINE_CACHE }}
          key: runtime-${{ hashFiles('game/web/pins.py', 'game/web/compile.py') }}
      - run: >-
          tests/run tests/engine tests/table tests/store tests/browser
          --ignore tests/browser/test_firefox.py --ignore tests/browser/test_webkit.py
      - id: pages
        uses: actions/configure-pages@v5
      # Links made in the itch.io copy point here, since its frame's own address does not last.
      - run: >-
          .venv/bin/twentynine web --build-only --compile-runtime
          --site "$SITE/" --zip build/twentynine-itch.zip
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          name: itch
          path: build/twentynine-itch.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  deploy:
    needs: test-and-build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # These come from the internet, so only this job can try them. Neither is deployed.
  other-runtimes:
    runs-on: ubuntu-24.04
    continue-on-error: true
    strategy:
      fail-fast: false
      matrix:
        runtime: [published, pygbag]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: tests/run tests/browser/test_matches.py
        env:
          TWENTYNINE_TEST_RUNTIME: ${{ matrix.runtime }}
          TWENTYNINE_CHROMIUM: /usr/bin/google-chrome

name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Both runtimes here come from the internet, so the offline test suite cannot try them.
  browser-tests:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - runtime: published
            tests: tests/browser --ignore tests/browser/test_firefox.py --ignore tests/browser/test_webkit.py
          - runtime: pygbag
            tests: tests/browser/test_matches.py
    # pygbag's own runtime can change at any time, and is not what gets deployed.
    continue-on-error: ${{ matrix.runtime == 'pygbag' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: tests/run ${{ matrix.tests }}
        env:
          TWENTYNINE_TEST_RUNTIME: ${{ matrix.runtime }}
          TWENTYNINE_CHROMIUM: /usr/bin/google-chrome

  deploy:
    needs: browser-tests
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install .
      # Links made in the itch.io copy point here, since its frame's own address does not last.
      - run: |
          site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          twentynine web --build-only --site "$site" --zip build/twentynine-itch.zip
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v7
        with:
          name: itch
          path: build/twentynine-itch.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - id: deployment
        uses: actions/deploy-pages@v5

# Checks a repository's lit tests on four machines, and fails only on a regression. Copy it to
# .github/workflows, and set the repository variable ASSAY_DEB_URL to where your build of the .deb is.
name: assay

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  ASSAY_DEB_URL: ${{ vars.ASSAY_DEB_URL }}

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:bookworm # The release that the .deb was built on.
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - name: Install assay
        run: |
          apt-get update && apt-get install -y ca-certificates curl git
          curl -fsSL "$ASSAY_DEB_URL" -o /tmp/assay.deb && apt-get install -y /tmp/assay.deb
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .assay-cache
          key: assay-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: assay-${{ matrix.shard }}-
      - name: Check this shard
        # Status 1 is for the merge to judge, which has the baseline.
        run: >
          assay gate test --quiet --cache-dir .assay-cache
          --shard ${{ matrix.shard }}/${{ strategy.job-total }}
          --json shard-${{ matrix.shard }}.json || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:bookworm
    steps:
      - name: Install assay
        run: |
          apt-get update && apt-get install -y ca-certificates curl git
          curl -fsSL "$ASSAY_DEB_URL" -o /tmp/assay.deb && apt-get install -y /tmp/assay.deb
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Compare with the baseline
        run: >
          assay merge shard-*.json --baseline test/assay-baseline.txt
          --markdown "$GITHUB_STEP_SUMMARY" --html assay.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: assay.html

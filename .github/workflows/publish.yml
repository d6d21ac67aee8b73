# A tag such as v1.1.0 publishes the page on GitHub Pages, and the downloads as a release.
name: Publish

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: publish

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    permissions:
      contents: read
    steps:
      - name: Install what checking out needs
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the project's version
        run: grep -F "project(rubik VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: scripts/test
      - run: scripts/check-python
      - run: scripts/test-web
      - run: scripts/test-windows
      - run: scripts/gather-downloads
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/downloads
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  page:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  downloads:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

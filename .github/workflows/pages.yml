name: Web app

# Needs Settings → Pages → Source set to GitHub Actions.
on:
  release:
    types: [published]
  workflow_dispatch:
    inputs:
      tag:
        description: The release to publish. If empty, the branch as it is.
        type: string

permissions:
  contents: read

concurrency: pages

jobs:
  # A release runs on its tag, and the github-pages environment admits only the default branch.
  restart:
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    permissions:
      actions: write
    steps:
      - run: gh workflow run pages.yml --repo "$GITHUB_REPOSITORY" --ref "$BRANCH" --raw-field tag="$TAG"
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}
          TAG: ${{ github.event.release.tag_name }}

  build:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ inputs.tag && format('refs/tags/{0}', inputs.tag) || '' }}
      - id: pages
        uses: actions/configure-pages@v5
      # The link preview needs the site's whole address.
      - run: scripts/prepare-release.sh '' "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: ./dev web --build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

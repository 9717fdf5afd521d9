# Once CI passes on main: opens a pull request that applies the pending changesets or, if there are none, publishes
# each version that the registry lacks. Each package must list this workflow as a trusted publisher on npm.
name: Release

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

permissions: {}

concurrency: release

jobs:
  release:
    # This event runs at the tip of main, which the pull request, tags and provenance name. It must be what CI checked.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: pnpm install --frozen-lockfile
      - uses: changesets/action@v2
        with:
          version-script: pnpm release:version
          publish-script: pnpm release

# On a version tag, attaches the built files to a GitHub release. With an NPM_TOKEN secret, it also publishes to npm.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # This comes first because it stops at once if the tag, the versions and the changelog disagree.
      - run: npm run release -- "$GITHUB_REF_NAME"
      - run: npm test
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file dist-release/NOTES.md dist-release/*
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Publish to npm
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          if [ -z "$NPM_TOKEN" ]; then
            echo "The repository has no NPM_TOKEN secret, so nothing is published to npm."
            exit 0
          fi
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          npm publish ./dist-release/*.tgz

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  release:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Install, build and pack
        run: npm ci && npm pack
      - name: Attach the one file and the tarball
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" dist/iaijutsu.html iaijutsu-*.tgz --verify-tag
          --title "iaijutsu $GITHUB_REF_NAME"
          --notes "Download iaijutsu.html and open it in your browser. The .tgz installs the command and the server. CHANGELOG.md says what has changed."

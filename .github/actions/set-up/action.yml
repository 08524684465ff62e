name: Set up
description: Rust, Node.js and their caches
inputs:
  targets:
    description: Rust targets to add, separated by spaces
    default: ''
  cache-key:
    description: Keeps apart the caches of jobs that share a name
    default: ''
runs:
  using: composite
  steps:
    - name: Install rustup in a container, which has none
      shell: bash
      run: |
        if ! command -v rustup; then
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
        fi
    - shell: bash
      env:
        TARGETS: ${{ inputs.targets }}
      # A fixed version, so that a new Clippy lint cannot fail an old commit.
      run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
        rustup default 1.95.0
        for target in $TARGETS; do rustup target add "$target"; done
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ inputs.cache-key }}
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: '*/package-lock.json'

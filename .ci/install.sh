# shellcheck shell=bash
# How .ci/run gets what it lacks. It provides $scratch, a folder that goes when it ends.

readonly CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/ninefold"

apt_install() {
  if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" = installed ]; then return; fi
  echo "Installing $*"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
  if [ "$EUID" != 0 ]; then apt=(sudo "${apt[@]}"); fi
  "${apt[@]}" update || echo "Some package lists could not be updated"
  "${apt[@]}" install -y --no-install-recommends "$@"
}

# conda_install NAME ARGUMENTS...: installs packages once into $CACHE/NAME.
conda_install() {
  local prefix="$CACHE/$1"
  shift
  if [ "$(cat "$prefix/.packages" 2>/dev/null)" = "$*" ]; then return; fi
  if ! command -v micromamba >/dev/null; then
    echo "Install this, or micromamba to fetch it from conda-forge: $*" >&2
    return 1
  fi
  rm -rf "$prefix"
  local create=(micromamba create -y -p "$prefix" -c conda-forge "$@")
  "${create[@]}" || "${create[@]}"
  echo "$*" >"$prefix/.packages"
}

# use_target TARGET check|build: keeps the usual Rust if it has the target (`rustup target add`).
# Otherwise it turns to a copy of that Rust, and compiles the target's standard library into it.
# Being the same compiler, it reuses the build scripts and macros that were built for Linux.
use_target() {
  local target=$1 mode=$2 sysroot version
  sysroot=$(rustc --print sysroot)
  if [ -d "$sysroot/lib/rustlib/$target" ]; then return; fi
  version=$(rustc --version | cut -d ' ' -f 2)
  local copy="$CACHE/rust-$version-cross"
  if [ ! -e "$copy/.whole" ]; then
    conda_install "rust-src-$version" --no-deps "rust-src=$version"
    rm -rf "$copy"
    mkdir -p "$copy"
    cp -a "$sysroot/bin" "$sysroot/lib" "$copy"
    cp -a "$CACHE/rust-src-$version/lib/rustlib/src" "$copy/lib/rustlib"
    touch "$copy/.whole"
  fi
  export PATH="$copy/bin:$PATH"
  if [ ! -d "$copy/lib/rustlib/$target" ]; then compile_std "$target" "$mode" "$copy/lib/rustlib"; fi
}

compile_std() {
  local target=$1 mode=$2 rustlib=$3 work="${scratch:?}/std-$1"
  echo "Compiling the standard library for $target"
  mkdir -p "$work/src" "$work/ready/lib"
  printf '[package]\nname = "empty"\nedition = "2024"\n' >"$work/Cargo.toml"
  touch "$work/src/lib.rs"
  RUSTC_BOOTSTRAP=1 cargo "$mode" --quiet --release -Zbuild-std=std,test --target "$target" \
    --manifest-path "$work/Cargo.toml" --target-dir "$work/target"
  cp "$work/target/$target/release/deps"/lib*.r* "$work/ready/lib"
  if [[ $target == *windows-gnu ]]; then
    for object in rsbegin rsend; do
      RUSTC_BOOTSTRAP=1 rustc --target "$target" --emit obj -o "$work/ready/lib/$object.o" \
        "$rustlib/src/rust/library/rtstartup/$object.rs"
    done
  fi
  mv "$work/ready" "$rustlib/$target"
}

# shellcheck shell=bash
# Sourced by the other scripts: installs what a job needs, and builds.

# One row a package: its job, then its name in Debian, Homebrew, Fedora and Arch. "-" is none.
package_table() {
  cat <<'TABLE'
play  g++                 -              gcc-c++                 gcc
play  cmake               cmake          cmake                   cmake
play  ninja-build         ninja          ninja-build             ninja
play  pkg-config          pkg-config     pkgconf                 pkgconf
play  libsdl2-dev         sdl2           SDL2-devel              sdl2
play  libsdl2-image-dev   sdl2_image     SDL2_image-devel        sdl2_image
play  libsdl2-mixer-dev   sdl2_mixer     SDL2_mixer-devel        sdl2_mixer
play  libasound2-dev      -              alsa-lib-devel          alsa-lib
play  libx11-dev          -              libX11-devel            libx11
play  nlohmann-json3-dev  nlohmann-json  json-devel              nlohmann-json
play  libcli11-dev        cli11          cli11-devel             cli11
play  libfmt-dev          fmt            fmt-devel               fmt
play  libpugixml-dev      pugixml        pugixml-devel           pugixml
play  zlib1g-dev          -              zlib-devel              zlib
play  libzstd-dev         zstd           libzstd-devel           zstd
play  libimgui-dev        -              -                       -
play  libstb-dev          -              -                       -
test  libgtest-dev        googletest     gtest-devel             gtest
test  libgmock-dev        -              gmock-devel             -
test  librapidcheck-dev   rapidcheck     rapidcheck-devel        rapidcheck
drive xvfb                -              xorg-x11-server-Xvfb    xorg-server-xvfb
drive xdotool             xdotool        xdotool                 xdotool
drive x11-xserver-utils   -              xrdb                    xorg-xrdb
drive python3             python         python3                 python
drive locales             -              glibc-locale-source     -
bench libbenchmark-dev    google-benchmark google-benchmark-devel benchmark
bench libbox2d-dev        box2d          Box2D-devel             box2d
lint  clang-format        clang-format   clang-tools-extra       clang
lint  clang-tidy          llvm           -                       -
lint  shellcheck          shellcheck     ShellCheck              shellcheck
lint  flake8              flake8         python3-flake8          flake8
lint  mypy                mypy           python3-mypy            mypy
lint  python3-typeshed    -              -                       -
fuzz  clang               llvm           clang                   clang
fuzz  libclang-rt-dev     -              compiler-rt             compiler-rt
pack  dpkg-dev            -              -                       -
pack  file                -              -                       -
ci    clang               llvm           clang                   clang
ci    git                 git            git                     git
ci    desktop-file-utils  -              desktop-file-utils      desktop-file-utils
ci    lintian             -              -                       -
ci    shared-mime-info    -              shared-mime-info        shared-mime-info
shots imagemagick         imagemagick    ImageMagick             imagemagick
cross python3             -              -                       -
cross cmake               -              -                       -
cross ninja-build         -              -                       -
cross dpkg-dev            -              -                       -
cross libfmt-dev          -              -                       -
cross libcli11-dev        -              -                       -
cross nlohmann-json3-dev  -              -                       -
windows g++-mingw-w64-x86-64-posix -              -                       -
wine  wine                -              -                       -
wine  wine64              -              -                       -
web   emscripten          -              -                       -
web   python3-markdown    -              -                       -
web   python3-pygments    -              -                       -
engines love              love           love                    love
engines luajit            luajit         luajit                  luajit
engines lua-check         luacheck       -                       luacheck
engines mono-mcs          mono           mono-core               mono
engines libmono-system-core4.0-cil -     -                       -
chrome chromium           -              -                       -
browsers chromium-driver  -              -                       -
browsers firefox-esr      -              -                       -
browsers webkit2gtk-driver -             -                       -
browsers libgl1-mesa-dri  -              -                       -
node  npm                 node           npm                     npm
TABLE
}

# packages_for COLUMN JOB...
packages_for() {
  local column=$1
  shift
  package_table | awk -v column="$column" -v jobs=" $* " 'index(jobs, " " $1 " ") && $column != "-" { print $column }'
}

say_how_to_install() {
  local command column
  if command -v brew >/dev/null; then
    command="brew install" column=3
  elif command -v dnf >/dev/null; then
    command="sudo dnf install" column=4
  elif command -v pacman >/dev/null; then
    command="sudo pacman -S --needed" column=5
  else
    command="install what Debian calls" column=2
  fi
  echo "If the build misses something: $command $(packages_for "$column" "$@" | xargs)" >&2
  echo "That leaves out the tuning panel. environment.yml brings it too; docs/building.md says how." >&2
}

# Whether the active conda environment was made from environment.yml, and so has what a build needs.
in_conda() { [ -n "${CONDA_PREFIX:-}" ] && [ -e "$CONDA_PREFIX/include/imgui.h" ]; }

# The preset that scripts/play and scripts/test build with.
usual_preset() { if in_conda; then echo conda; else echo release; fi; }

# need_packages JOB...
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say_how_to_install "$@"
    return
  fi
  local package missing=() as_root=()
  for package in $(packages_for 2 "$@"); do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing the missing Debian packages: ${missing[*]}" >&2
  if [ "$(id -u)" -ne 0 ]; then
    as_root=(sudo)
    command -v sudo >/dev/null || {
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    }
  fi
  "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=600 "${missing[@]}" >&2 </dev/null
}

# build PRESET TARGET [CMAKE OPTION]...
# Everything goes to standard error, so that standard output is the program's alone.
build() (
  preset=$1 target=$2
  shift 2
  cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
  if [ $# -gt 0 ] || [ ! -e "build/$preset/build.ninja" ]; then
    cmake --preset "$preset" "$@" >&2 || exit
  fi
  NINJA_STATUS='[%f of %t, %e s] ' cmake --build --preset "$preset" --target "$target" >&2
)

# need_node_packages FOLDER: those of the package.json in that folder of tests/.
# Node.js from any source will do, so Debian's is installed only if there is none.
need_node_packages() {
  command -v npm >/dev/null || need_packages node
  local folder
  folder=$(dirname "${BASH_SOURCE[0]}")/../tests/$1
  [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
    (cd "$folder" && npm ci --silent --ignore-scripts --no-audit --no-fund >&2)
}

need_node_tools() { need_node_packages web; }

# The compiler and libraries from conda-forge, with no root. The README has the commands.
# No version is pinned: CI builds with the newest of each.
name: hangtime
channels:
  - conda-forge
dependencies:
  - sel(linux): gxx
  - cmake
  - ninja
  - pkg-config
  - sdl2
  - sdl2_image
  - libavif # CMake cannot find SDL2_image without it.
  - sdl2_mixer
  - sel(linux): alsa-lib
  - sel(linux): xorg-libx11
  - sel(linux): xorg-xorgproto
  - imgui
  - libvulkan-headers # Nor imgui without these.
  - sel(linux): libgl-devel
  - fmt
  - cli11
  - nlohmann_json
  - pugixml
  - libiconv
  - zlib
  - zstd
  - gtest
  - gmock
  - rapidcheck

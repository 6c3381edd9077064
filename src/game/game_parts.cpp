#include "game/game_parts.hpp"

#include "formats/disk.hpp"
#include "formats/image_size.hpp"
#include "render/own_hero.hpp"

#include <algorithm>

namespace hangtime {
namespace {

template <class Read> auto read_located(const GamePart& part, Read read) {
  try {
    return read();
  } catch (const FileError& error) {
    throw part.located(error);
  }
}

} // namespace

SpriteSheet load_logo(const GamePart& logo) {
  return read_located(logo, [&] {
    if (const auto size = image_size(read_bytes(logo.path)); size && size->x * size->y > 64e6)
      throw FileError(utf8_of(logo.path), "the picture is larger than the limit of 64 million pixels");
    Owned<SDL_Surface> picture = load_picture(logo.path);
    // By halves, so that every pixel counts.
    while (picture->w > 1200 || picture->h > 400) {
      auto half = own(SDL_CreateRGBSurfaceWithFormat(0, std::max(picture->w / 2, 1), std::max(picture->h / 2, 1), 32,
                                                     SDL_PIXELFORMAT_ARGB8888),
                      "make a picture");
      SDL_SoftStretchLinear(picture.get(), nullptr, half.get(), nullptr);
      picture = std::move(half);
    }
    return SpriteSheet{std::move(picture)};
  });
}

void check_music(const GamePart& music) {
  read_located(music, [&] {
    const std::string start = read_bytes(music.path).substr(0, 64);
    const bool is_vorbis = start.starts_with("OggS") && start.find("vorbis") != std::string::npos;
    if (!is_vorbis && !start.starts_with("RIFF"))
      throw FileError(utf8_of(music.path), "expected Ogg Vorbis or WAV, which every build can play");
  });
}

std::vector<std::filesystem::path> check_hero(const GamePart& hero) {
  return read_located(hero, [&] {
    std::vector<std::filesystem::path> used;
    OwnHero::load(hero.path, used);
    return used;
  });
}

PhysicsFile read_physics(const GamePart& physics) {
  return read_located(physics, [&] { return read_physics(Source::read(physics.path)); });
}

} // namespace hangtime

// Reads the files that a game names beside its levels. Each function throws `FileError`, with the place in game.json.
#pragma once

#include "formats/physics_file.hpp"
#include "game/game_file.hpp"
#include "render/canvas.hpp"

namespace hangtime {

/// A large one is made smaller.
SpriteSheet load_logo(const GamePart& logo);
/// By its first bytes, so it needs no audio device.
void check_music(const GamePart& music);
/// Gives the files that it is made of.
std::vector<std::filesystem::path> check_hero(const GamePart& hero);
PhysicsFile read_physics(const GamePart& physics);

} // namespace hangtime

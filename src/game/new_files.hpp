// Writes a level or a game to start from. Each function throws `FileError`, and none replaces a level.
#pragma once

#include "game/game_file.hpp"

namespace hangtime {

void write_starter_level(const std::filesystem::path& file);

/// A game.json for the levels that are in the folder, or for a new one if it has none. Unless the folder has a
/// physics.json, it gets a copy of `physics`.
void write_new_game(const std::filesystem::path& folder, const std::filesystem::path& physics);

/// Writes a starter level beside the game's last, puts it at the end of the game, and gives its path.
std::filesystem::path add_new_level(const GameFile& game);
/// Puts a level that exists at the end of the game.
void add_level(const GameFile& game, const std::filesystem::path& file, const LevelChoice& choice);

} // namespace hangtime

// A game: a folder of levels, with a game.json that orders them or without one.
#pragma once

#include "game/catalogue.hpp"

#include <utility>

namespace hangtime {

inline constexpr int game_version = 1;
inline constexpr std::size_t max_game_levels = 1000;
inline constexpr const char* game_file_name = "game.json";

/// The list that a level is in.
enum class Series { game, bonus, extra, tour };

struct GameLevel {
  std::filesystem::path path;
  /// Its `identity_of`.
  std::filesystem::path identity{};
  LevelChoice choice{};
  Series series = Series::game;
  /// It is locked until this many are found.
  std::size_t gems = 0;
  /// Whether the panel's squares and `range` take it into account.
  bool is_tuned = true;
  /// Its picture on the map, as an index of `island_names`.
  std::optional<int> island{};
  /// Where game.json names it. The line is 0 for a level that was found in the folder.
  Problem place{};

  /// Its path, and its name in an LDtk project.
  [[nodiscard]] std::string label() const;
};

struct Ending {
  std::string title = "The end";
  std::string text{};
  std::string credits{};
  std::vector<std::pair<std::string, std::string>> rows{};
};

/// A file that game.json names, other than a level. The path is empty if it names none.
struct GamePart {
  std::filesystem::path path{};
  Problem place{};

  /// The error of this file, with the place that names it.
  [[nodiscard]] FileError located(const FileError& error) const;
};

struct GameFile {
  /// Of game.json, which may not exist.
  std::filesystem::path path{};
  /// What its records in the player's progress begin with. Empty for hangtime's own game.
  std::string id{};
  std::string title{};
  /// Series by series, each in its order.
  std::vector<GameLevel> levels{};
  /// The folder that was searched for levels, if one was.
  std::filesystem::path searched{};
  GamePart physics{};
  GamePart hero{};
  GamePart logo{};
  GamePart music{};
  Ending ending{};
  std::string tour_title = "Tutorial";
  Ending tour_ending{};
  bool has_panel = true;
  Problems warnings{};

  [[nodiscard]] std::filesystem::path folder() const;
  [[nodiscard]] std::vector<GameLevel> levels_of(Series series) const;
  /// Null for a level that is not one of this game's.
  [[nodiscard]] const GameLevel* find(const std::filesystem::path& level, const LevelChoice& choice) const;
};

/// Whether it is a folder, or a game.json that is not a level or a physics file of that name.
bool is_game(const std::filesystem::path& path);

/// Takes the folder or its game.json, and opens none of the levels. Throws `FileError`.
GameFile read_game(const std::filesystem::path& path);
/// The one that the program comes with: hangtime's own, or the one that it was packaged with. Throws `FileError`.
GameFile read_shipped_game(const Catalogue& catalogue);

/// Throws `FileError`, whose last problem has the level's place in game.json.
SharedLevel open_level(const GameLevel& level);
/// The first that opens of those that the game is played through, or else of any. Throws `FileError` if none does.
const GameLevel& first_playable(const GameFile& game);

/// A game.json that lists every level, for the folder that `game.path` is in.
std::string game_text(const GameFile& game);

} // namespace hangtime

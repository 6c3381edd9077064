#include "game/new_files.hpp"

#include "formats/disk.hpp"
#include "formats/json_edits.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <random>
#include <system_error>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_tiles = R"(
  "theme": "meadow",
  // P start   G goal   # ground   = plank   ^ spikes   * gem   C checkpoint   H ladder   ~ water
  "tiles": [
    "..............................",
    "..............................",
    "..............................",
    "..................*...........",
    ".................===..........",
    "..........................G...",
    "........................######",
    "..P...........####......######",
    "########...#######^^^#########",
    "########...###################"
  ],
  // Places are [column, row], counted from 0.
)";

/// As wide as the screen, since a game's first level is behind its title.
constexpr std::string_view tiles_for_a_game = R"(
  "theme": "meadow",
  // P start   G goal   # ground   = plank   ^ spikes   * gem   C checkpoint   H ladder   ~ water
  "tiles": [
    "..........................................",
    "..........................................",
    "..........................................",
    "..............................*...........",
    ".............................===..........",
    "......................................G...",
    "....................................######",
    "..P.......................####......######",
    "##############...#############^^^#########",
    "##############...#########################"
  ],
  // Places are [column, row], counted from 0.
)";

constexpr std::string_view sign_for_the_author =
    "Press {panel} and choose Edit to draw here. Or save the file, and it changes as you play.";

bool is_taken(const fs::path& file) {
  std::error_code error;
  return fs::exists(fs::symlink_status(file, error));
}

void refuse_to_replace(const fs::path& file) {
  if (is_taken(file)) throw FileError(utf8_of(file), "it is there already, and `new` never replaces a file");
}

void write_level(const fs::path& file, const std::string& name, std::string_view tiles, std::string_view sign) {
  const FolderLock lock{fs::absolute(file).parent_path()};
  refuse_to_replace(file);
  write_atomically(file, fmt::format("{{\n  \"version\": 1,\n  \"name\": {},{}  \"objects\": [\n"
                                     "    {{\"type\": \"sign\", \"at\": [4, 7], \"text\": {}}}\n  ]\n}}\n",
                                     json_string(name), tiles, json_string(sign)));
}

/// Its sign is for a player, since the level may be handed on as it is.
fs::path write_numbered_level(const fs::path& folder, std::size_t number) {
  const auto path = [&] { return (folder / fmt::format("level-{}.json", number)).lexically_normal(); };
  while (is_taken(path())) ++number;
  write_level(path(), fmt::format("Level {}", number), tiles_for_a_game, "Press {jump} to jump.");
  return path();
}

void refuse_if_full(const GameFile& game) {
  if (game.levels.size() >= max_game_levels)
    throw FileError(utf8_of(game.path), "the game has as many levels as the limit of 1,000");
}

} // namespace

void write_starter_level(const fs::path& file) { write_level(file, "New level", starter_tiles, sign_for_the_author); }

void write_new_game(const fs::path& folder, const fs::path& physics) {
  refuse_to_replace(folder / game_file_name);
  const std::string physics_bytes = read_bytes(physics);
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw FileError(utf8_of(folder), "cannot make this folder: " + error.message());
  if (!is_taken(folder / "physics.json")) write_atomically(folder / "physics.json", physics_bytes);
  if (read_game(folder).levels.empty()) write_numbered_level(folder, 1);
  GameFile game = read_game(folder);
  std::random_device random;
  game.id = fmt::format("{:08x}{:08x}", random(), random());
  game.ending.text = "Thank you for playing.";
  write_atomically(game.path, game_text(game));
}

fs::path add_new_level(const GameFile& game) {
  refuse_if_full(game);
  const std::vector<GameLevel> levels = game.levels_of(Series::game);
  const fs::path last = levels.empty() ? game.path : levels.back().path;
  const bool is_inside = !utf8_of(last.lexically_proximate(game.folder())).starts_with("..") && is_taken(last);
  fs::path file = write_numbered_level((is_inside ? last : game.path).parent_path(), levels.size() + 1);
  try {
    if (game.searched.empty()) add_level(game, file, {});
  } catch (const FileError&) {
    std::error_code error;
    fs::remove(file, error);
    throw;
  }
  return file;
}

void add_level(const GameFile& game, const fs::path& file, const LevelChoice& choice) {
  refuse_if_full(game);
  const auto entry_for = [&](const fs::path& level, const LevelChoice& part) {
    const std::string path =
        json_string(utf8_of(identity_of(level).lexically_proximate(identity_of(game.folder())).generic_u8string()));
    if (part.name.empty() && !part.whole_world) return std::string{path};
    return fmt::format(R"({{"file": {}, "level": {}, "world": {}}})", path, json_string(part.name), part.whole_world);
  };
  if (is_taken(game.path) && !is_game(game.path)) throw FileError(utf8_of(game.path), "this file is not a game");
  const Source source = is_taken(game.path) ? Source::read(game.path) : Source{utf8_of(game.path), game_text(game)};
  std::string text = source.text();
  JsonDocument document{as_source(source.name(), text)};
  if (const auto list = document.root().as(Json::Type::object).find("levels")) {
    append_item(text, list->as(Json::Type::array), entry_for(file, choice));
  } else {
    // A list takes the place of the search, so it must hold what the search found.
    std::string entries;
    for (const GameLevel& level : game.levels_of(Series::game)) entries += entry_for(level.path, level.choice) + ", ";
    set_member(text, document.root(), "levels", "[" + entries + entry_for(file, choice) + "]");
  }
  write_atomically(game.path, source.encoded(text));
}

} // namespace hangtime

// Gathers a game and the files that it uses, laid out as the program looks for its own game.
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/disk.hpp"
#include "formats/text.hpp"
#include "game/game_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <system_error>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

/// From the place where a reader will look for a file, to the file that is to be there. Both are absolute.
using Packing = std::map<fs::path, fs::path>;

fs::path from_root(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

/// With this path for a file, a path that is made from it is absolute only if the file names it so.
fs::path from_here(const fs::path& path) { return from_root(path).lexically_proximate(fs::current_path()); }

/// A file that is named from the root is on this disk only. It goes beside its user, where the importers look next.
void add_used(const fs::path& user, const std::vector<fs::path>& files, Packing& packing) {
  packing.emplace(from_root(user), from_root(user));
  for (const fs::path& file : files) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) continue;
    const bool moves = file.is_absolute() && user.is_relative();
    const fs::path place = from_root(moves ? user.parent_path() / file.filename() : file);
    const fs::path& there = packing.emplace(place, from_root(file)).first->second;
    if (there != from_root(file) && read_bytes(there) != read_bytes(file))
      throw FileError(utf8_of(user), "it names " + utf8_of(file) + " from the root; give that path from the map");
  }
}

/// Throws `FileError` for every level that is missing or broken, since players could not mend it.
Packing files_of(const GameFile& game) {
  Packing packing;
  Problems problems;
  for (GameLevel level : game.levels) {
    try {
      level.path = from_here(level.path);
      const SharedLevel file = open_level(level);
      print_problems(file->warnings);
      add_used(level.path, file->files_used, packing);
    } catch (const FileError& error) {
      problems.insert(problems.end(), error.problems().begin(), error.problems().end());
    }
  }
  if (!problems.empty()) throw FileError(problems);
  if (!game.hero.path.empty()) {
    const GamePart hero{from_here(game.hero.path), game.hero.place};
    const std::vector<fs::path> used = check_hero(hero);
    if (hero.path.is_relative() && used.back().is_absolute())
      throw FileError(utf8_of(game.hero.path), "it names its picture from the root; give that path from this file");
    add_used(hero.path, used, packing);
  }
  if (!game.logo.path.empty()) load_logo(game.logo);
  if (!game.music.path.empty()) check_music(game.music);
  for (const GamePart* part : {&game.logo, &game.music, &game.physics}) {
    if (!part->path.empty()) add_used(part->path, {}, packing);
  }
  return packing;
}

/// The deepest folder that holds them all, so that the paths between them stay as they are.
fs::path common_folder(const Packing& packing) {
  const fs::path first = packing.begin()->first.parent_path();
  fs::path common = first;
  for (const auto& [place, file] : packing) {
    while (std::mismatch(common.begin(), common.end(), place.begin(), place.end()).first != common.end()) {
      if (!common.has_relative_path()) throw FileError(utf8_of(place), "it is on another drive than " + utf8_of(first));
      common = common.parent_path();
    }
  }
  return common;
}

void write_with_folders(const fs::path& file, std::string_view bytes) {
  fs::create_directories(file.parent_path());
  write_atomically(file, bytes);
}

} // namespace

int pack_command(Arguments& arguments) {
  fs::path folder;
  fs::path output;
  bool without_panel = false;
  arguments.path("game", "DIR", folder, "The game's folder").required();
  arguments.path("--output", "DIR", output, "A new or empty folder").required();
  arguments.flag("--no-panel", without_panel, "Players get no tuning panel and no presets");
  arguments.examples("  hangtime pack my-game --output for-a-friend");
  arguments.parse();

  std::error_code error;
  if (fs::exists(output, error) && !(fs::is_directory(output, error) && fs::is_empty(output, error)))
    throw FileError(utf8_of(output), "it is there already; expected a new or empty folder");
  GameFile game = load_game(folder);
  game.has_panel = game.has_panel && !without_panel;
  if (!game.physics.path.empty()) print_problems(read_physics(game.physics).warnings);
  const Packing packing = files_of(game);

  const fs::path common = common_folder(packing);
  const auto packed = [&](const fs::path& file) {
    return output / "levels" / from_root(file).lexically_relative(common);
  };
  for (const auto& [place, file] : packing) write_with_folders(packed(place), read_bytes(file));
  game.path = output / game_file_name;
  for (GameLevel& level : game.levels) level.path = packed(level.path);
  for (GamePart* part : {&game.physics, &game.hero, &game.logo, &game.music}) {
    if (!part->path.empty()) part->path = packed(part->path);
  }
  if (game.physics.path.empty()) {
    // The usual physics differs from one player's machine to the next.
    game.physics.path = output / "physics.json";
    write_atomically(game.physics.path, read_bytes(whole_catalogue().physics_file()));
  }
  write_atomically(game.path, game_text(game));
  fmt::print("Packed {}: {} level{}, {} files.\n", in_quotes(printable(game.title)), game.levels.size(),
             game.levels.size() == 1 ? "" : "s", packing.size());
  return 0;
}

} // namespace hangtime

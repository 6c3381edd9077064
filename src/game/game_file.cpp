#include "game/game_file.hpp"

#include "formats/disk.hpp"
#include "formats/physics_file.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "game/level_search.hpp"
#include "importers/import.hpp"
#include "render/islands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <system_error>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

bool is_present(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

/// A file that cannot be parsed counts as a game, whose reader then says what is wrong with it.
bool holds_a_game(const fs::path& file) {
  try {
    JsonDocument document{Source::read(file)};
    const Json root = document.root();
    if (root.find("tiles") || root.find("calls") || looks_like_map(root)) return false;
    bool sets_physics = false;
    for (const Json member : root) sets_physics = sets_physics || is_physics_key(member.key());
    return !sets_physics || root.find("levels") || root.find("title");
  } catch (const FileError&) {
    return is_present(file);
  }
}

std::string short_text(const Json& value, std::size_t most) {
  if (trimmed(value.string()).empty()) value.fail("found an empty text; expected a few words");
  if (value.string().size() > most) value.fail(fmt::format("the text is longer than the limit of {} bytes", most));
  return std::string{value.string()};
}

GamePart read_part(const Json& value) {
  std::string named{trimmed(value.string())};
  if (named.empty()) value.fail("found an empty text; expected the path of a file");
  std::replace(named.begin(), named.end(), '\\', '/');
  return {(value.source().path().parent_path() / path_from(named)).lexically_normal(),
          value.source().problem_at(value.offset(), "")};
}

Ending read_ending(const Json& value) {
  constexpr std::size_t longest = 600;
  if (value.is(Json::Type::string)) return {.text = short_text(value, longest)};
  value.expect_keys(std::to_array<std::string_view>({"title", "text", "credits", "rows"}));
  Ending ending;
  if (const auto title = value.find("title")) ending.title = short_text(*title, 100);
  if (const auto text = value.find("text")) ending.text = short_text(*text, longest);
  if (const auto credits = value.find("credits")) ending.credits = short_text(*credits, longest);
  if (const auto rows = value.find("rows")) {
    if (rows->as(Json::Type::object).size() > 8) rows->fail("there are more rows than the limit of 8");
    for (const Json row : *rows) ending.rows.emplace_back(row.key(), short_text(row, 100));
  }
  return ending;
}

/// An LDtk project stands for each of its levels.
void add_levels(GameLevel level, GameFile& game) {
  level.identity = identity_of(level.path);
  const bool is_chosen = !level.choice.name.empty() || level.choice.whole_world;
  std::vector<std::string> names = is_chosen ? std::vector<std::string>{} : level_names_in(level.path);
  if (names.empty()) names = {level.choice.name};
  for (const std::string& name : names) {
    level.choice.name = name;
    const auto is_the_same = [&](const GameLevel& other) {
      return other.identity == level.identity && other.choice.name == name &&
             other.choice.whole_world == level.choice.whole_world;
    };
    Problem problem = level.place;
    if (std::any_of(game.levels.begin(), game.levels.end(), is_the_same)) {
      problem.message = in_quotes(utf8_of(level.path.filename())) + " is listed already, and is played only once";
      problem.severity = Problem::Severity::warning;
      if (problem.line > 0 && game.warnings.size() < 20) game.warnings.push_back(problem);
    } else if (game.levels.size() == max_game_levels) {
      problem.message = "the game has more levels than the limit of 1,000";
      throw FileError({problem});
    } else {
      game.levels.push_back(level);
    }
  }
}

void read_levels(const std::optional<Json>& list, Series series, GameFile& game) {
  if (!list) return;
  for (const Json entry : list->as(Json::Type::array)) {
    const bool has_keys = entry.is(Json::Type::object);
    if (has_keys)
      entry.expect_keys(std::to_array<std::string_view>({"file", "level", "world", "gems", "tune", "island"}));
    const GamePart file = read_part(has_keys ? entry["file"] : entry);
    GameLevel level{.path = file.path, .series = series, .place = file.place};
    if (has_keys) {
      if (const auto name = entry.find("level")) level.choice.name = name->string();
      if (const auto world = entry.find("world")) level.choice.whole_world = world->boolean();
      if (const auto tune = entry.find("tune")) level.is_tuned = tune->boolean();
      if (const auto island = entry.find("island"))
        level.island =
            static_cast<int>(read_quantity(*island, {"island", Unit::choice, 0, 0, true, island_names}).value_or(0));
      if (const auto gems = entry.find("gems")) {
        if (series != Series::bonus) gems->fail(R"(only a level in "bonus" can be locked)");
        level.gems = static_cast<std::size_t>(gems->whole(0, 1'000'000));
      }
    }
    add_levels(std::move(level), game);
  }
}

void add_levels_found_in(const fs::path& folder, Series series, GameFile& game) {
  game.searched = folder;
  std::vector<fs::path> listed;
  listed.reserve(game.levels.size());
  for (const GameLevel& level : game.levels) listed.push_back(level.identity);
  for (const fs::path& file : levels_in(folder, listed))
    add_levels({.path = file, .series = series, .place = {.file = utf8_of(folder)}}, game);
}

/// Returns whether it lists its levels.
bool read_keys(GameFile& game) {
  JsonDocument document{Source::read(game.path)};
  const Json root = document.root();
  root.expect_keys(std::to_array<std::string_view>({"title", "levels", "physics", "hero", "logo", "music", "ending",
                                                    "bonus", "extras", "tour", "panel", "id", "version"}));
  check_version(root, game_version);
  if (const auto title = root.find("title")) game.title = short_text(*title, 100);
  if (const auto id = root.find("id")) game.id = short_text(*id, 100);
  if (const auto panel = root.find("panel")) game.has_panel = panel->boolean();
  if (const auto ending = root.find("ending")) game.ending = read_ending(*ending);
  for (const auto& [key, part] :
       {std::pair{"physics", &game.physics}, {"hero", &game.hero}, {"logo", &game.logo}, {"music", &game.music}}) {
    if (const auto value = root.find(key)) *part = read_part(*value);
  }
  read_levels(root.find("levels"), Series::game, game);
  read_levels(root.find("bonus"), Series::bonus, game);
  read_levels(root.find("extras"), Series::extra, game);
  if (const auto tour = root.find("tour")) {
    tour->expect_keys(std::to_array<std::string_view>({"title", "levels", "ending"}));
    if (const auto title = tour->find("title")) game.tour_title = short_text(*title, 100);
    if (const auto ending = tour->find("ending")) game.tour_ending = read_ending(*ending);
    read_levels((*tour)["levels"], Series::tour, game);
  }
  const Problems warnings = document.source().finish();
  game.warnings.insert(game.warnings.begin(), warnings.begin(), warnings.end());
  return root.find("levels").has_value();
}

void sort_by_series(GameFile& game) {
  std::vector<GameLevel> sorted;
  for (const Series series : {Series::game, Series::bonus, Series::extra, Series::tour}) {
    for (GameLevel& level : game.levels_of(series)) sorted.push_back(std::move(level));
  }
  game.levels = std::move(sorted);
}

} // namespace

std::string GameLevel::label() const { return utf8_of(path) + (choice.name.empty() ? "" : " (" + choice.name + ")"); }

FileError GamePart::located(const FileError& error) const {
  if (place.line == 0) return error;
  const std::string name = in_quotes(utf8_of(path.filename()));
  Problems problems;
  Problem here = place;
  if (is_present(path)) {
    problems = error.problems();
    const Problem& cause = problems.back();
    const std::string line = cause.line > 0 && cause.file == utf8_of(path) ? fmt::format(" line {}:", cause.line) : "";
    here.message = fmt::format("{} cannot be used:{} {}", name, line, cause.message);
  } else {
    const fs::path folder = path.lexically_proximate(path_from(place.file).parent_path()).parent_path();
    here.message = name + " is missing" + (folder.empty() ? "" : " from " + utf8_of(folder));
  }
  problems.push_back(here);
  return FileError{problems};
}

fs::path GameFile::folder() const { return path.has_parent_path() ? path.parent_path() : "."; }

std::vector<GameLevel> GameFile::levels_of(Series series) const {
  std::vector<GameLevel> chosen;
  std::copy_if(levels.begin(), levels.end(), std::back_inserter(chosen),
               [&](const GameLevel& level) { return level.series == series; });
  return chosen;
}

const GameLevel* GameFile::find(const fs::path& level, const LevelChoice& choice) const {
  const fs::path identity = identity_of(level);
  for (const GameLevel& own : levels) {
    const bool has_the_name = choice.name.empty() || choice.name == own.choice.name;
    if (own.identity == identity && has_the_name && own.choice.whole_world == choice.whole_world) return &own;
  }
  return nullptr;
}

bool is_game(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error) || (path.filename() == game_file_name && holds_a_game(path));
}

GameFile read_game(const fs::path& path) {
  if (!is_present(path)) throw FileError(utf8_of(path), "there is no such game");
  if (!is_game(path)) throw FileError(utf8_of(path), "this is not a game; expected a folder, or its game.json");
  std::error_code error;
  GameFile game{.path = (fs::is_directory(path, error) ? path / game_file_name : path).lexically_normal()};
  const fs::path whole = identity_of(fs::absolute(game.path, error)).parent_path();
  game.id = digest_of(utf8_of(whole));
  game.title = utf8_of(whole.filename());
  const bool lists_levels = holds_a_game(game.path) && read_keys(game);
  if (!lists_levels) add_levels_found_in(game.folder(), Series::game, game);
  if (const fs::path beside = game.path.parent_path() / "physics.json"; game.physics.path.empty() && is_present(beside))
    game.physics.path = beside;
  sort_by_series(game);
  return game;
}

GameFile read_shipped_game(const Catalogue& catalogue) {
  GameFile game{.path = catalogue.game_file(), .title = "hangtime"};
  const bool lists_levels = is_present(game.path) && read_keys(game);
  // A level that a user puts among ours can be played from the list.
  if (game.id.empty()) add_levels_found_in(catalogue.level_folder(), lists_levels ? Series::extra : Series::game, game);
  sort_by_series(game);
  return game;
}

SharedLevel open_level(const GameLevel& level) {
  try {
    return open_level(Source::read(level.path), level.choice);
  } catch (const FileError& error) {
    throw GamePart{level.path, level.place}.located(error);
  }
}

const GameLevel& first_playable(const GameFile& game) {
  if (game.levels.empty()) throw FileError(utf8_of(game.folder()), "there are no levels or maps in this game");
  Problems problems;
  for (const GameLevel& level : game.levels) {
    try {
      open_level(level);
      return level;
    } catch (const FileError& error) {
      problems.push_back(error.problems().back());
    }
  }
  throw FileError(problems);
}

} // namespace hangtime

// Writes a game.json.
#include "game/game_file.hpp"

#include "render/islands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hangtime {
namespace {

using Members = std::vector<std::string>;

std::string one_line(const Members& members) { return fmt::format("{{{}}}", fmt::join(members, ", ")); }

void add_text(Members& members, std::string_view key, const std::string& text) {
  if (!text.empty()) members.push_back(json_string(key) + ": " + json_string(text));
}

std::string path_in(const GameFile& game, const std::filesystem::path& file) {
  return file.empty() ? "" : utf8_of(file.lexically_proximate(game.folder()).generic_u8string());
}

std::string ending_text(const Ending& ending) {
  Members members;
  add_text(members, "title", ending.title);
  add_text(members, "text", ending.text);
  add_text(members, "credits", ending.credits);
  Members rows;
  for (const auto& [label, value] : ending.rows) add_text(rows, label, value);
  if (!rows.empty()) members.push_back(R"("rows": )" + one_line(rows));
  return one_line(members);
}

std::string list_text(const GameFile& game, Series series) {
  Members entries;
  for (const GameLevel& level : game.levels_of(series)) {
    Members members;
    add_text(members, "file", path_in(game, level.path));
    add_text(members, "level", level.choice.name);
    if (level.choice.whole_world) members.emplace_back(R"("world": true)");
    if (level.gems > 0) members.push_back(fmt::format(R"("gems": {})", level.gems));
    if (!level.is_tuned) members.emplace_back(R"("tune": false)");
    if (level.island) add_text(members, "island", std::string{island_names[*level.island]});
    entries.push_back(members.size() == 1 ? json_string(path_in(game, level.path)) : one_line(members));
  }
  return entries.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(entries, ",\n    "));
}

} // namespace

std::string game_text(const GameFile& game) {
  Members members{fmt::format(R"("version": {})", game_version)};
  add_text(members, "id", game.id);
  add_text(members, "title", game.title);
  add_text(members, "physics", path_in(game, game.physics.path));
  add_text(members, "hero", path_in(game, game.hero.path));
  add_text(members, "logo", path_in(game, game.logo.path));
  add_text(members, "music", path_in(game, game.music.path));
  members.push_back(R"("levels": )" + list_text(game, Series::game));
  members.push_back(R"("ending": )" + ending_text(game.ending));
  if (!game.levels_of(Series::bonus).empty()) members.push_back(R"("bonus": )" + list_text(game, Series::bonus));
  if (!game.levels_of(Series::extra).empty()) members.push_back(R"("extras": )" + list_text(game, Series::extra));
  if (!game.levels_of(Series::tour).empty()) {
    members.push_back(fmt::format(R"("tour": {{"title": {}, "ending": {}, "levels": {}}})",
                                  json_string(game.tour_title), ending_text(game.tour_ending),
                                  list_text(game, Series::tour)));
  }
  if (!game.has_panel) members.emplace_back(R"("panel": false)");
  return fmt::format("{{\n  {}\n}}\n", fmt::join(members, ",\n  "));
}

} // namespace hangtime

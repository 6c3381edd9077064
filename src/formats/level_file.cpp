#include "formats/level_file.hpp"

#include "formats/json_mistakes.hpp"
#include "formats/level_objects.hpp"
#include "formats/paths.hpp"
#include "formats/physics_file.hpp"
#include "formats/quantity.hpp"
#include "formats/standard_physics.hpp"
#include "formats/text.hpp"
#include "hangtime/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

constexpr auto level_keys =
    std::to_array<std::string_view>({"name", "tiles", "objects", "physics", "theme", "par", "presets_win", "start",
                                     "version", "sky", "fixed_physics", "dials", "dials_turn", "hint"});

/// What editors and keyboards make of tiles.
constexpr auto lookalikes = std::to_array<std::pair<std::string_view, std::string_view>>({{"…", "three dots"},
                                                                                          {"\t", "spaces"},
                                                                                          {"\u00A0", "a plain space"},
                                                                                          {"´", "a backtick (`)"},
                                                                                          {"'", "a backtick (`)"},
                                                                                          {"‘", "a backtick (`)"},
                                                                                          {"’", "a backtick (`)"},
                                                                                          {"V", "\"v\""}});

/// The place in the file of a row's nth byte, allowing for escapes before it.
std::size_t offset_in(const Json& row, std::size_t index) {
  const std::string_view spelling = row.spelling();
  std::size_t at = 1;
  for (; index > 0 && at + 1 < spelling.size(); --index) {
    if (spelling[at] == '\\') at += spelling[at + 1] == 'u' ? 5 : 1;
    ++at;
  }
  return row.offset() + at;
}

/// JSON reads \/ as one slash, so a valley typed that way would silently lose a tile. Some programs
/// do write every slash so; their rows have no bare slash, and come out all of one length.
void refuse_escaped_slashes(const Json& rows, bool ragged) {
  std::optional<std::size_t> escaped;
  bool bare = false;
  for (const Json row : rows) {
    const std::string_view spelling = row.spelling();
    for (std::size_t at = 0; at < spelling.size(); ++at) {
      bare = bare || spelling[at] == '/';
      if (spelling[at] == '\\' && spelling[++at] == '/' && !escaped) escaped = row.offset() + at - 1;
    }
  }
  if (escaped && (bare || ragged)) rows.source().fail(*escaped, std::string(lone_backslash));
}

LevelPlan empty_plan_for(const Json& rows) {
  std::size_t columns = 0;
  bool ragged = false;
  for (const Json row : rows.as(Json::Type::array)) {
    if (!row.is(Json::Type::string))
      row.fail(fmt::format("found {} among the tiles; expected a row in quotes, like \"..P..\"", row.description()));
    ragged = ragged || (columns > 0 && row.string().size() != columns);
    columns = std::max(columns, row.string().size());
  }
  if (columns == 0) rows.fail("the level has no tiles, and so no start; expected rows like \"..P..\"");
  if (columns > max_tiles / rows.size()) {
    rows.fail(fmt::format("the level is {} by {} tiles, more than the limit of 16 million", columns, rows.size()));
  }
  refuse_escaped_slashes(rows, ragged);
  return {static_cast<int>(columns), static_cast<int>(rows.size()), std::vector(columns * rows.size(), Tile::empty)};
}

std::string unknown_tile(std::string_view character) {
  if (character.find_first_of("\b\f\n\r") == 0) return std::string(lone_backslash);
  for (const auto& [typed, meant] : lookalikes) {
    if (character == typed) return fmt::format("unknown tile {}; did you mean {}?", in_quotes(character), meant);
  }
  const char capital = static_cast<char>(character[0] - ('a' - 'A'));
  if (character[0] >= 'a' && character[0] <= 'z' && tile_from(capital)) {
    return fmt::format("unknown tile {}; did you mean \"{}\"?", in_quotes(character), capital);
  }
  std::string message = fmt::format("unknown tile {}; expected one of", in_quotes(character));
  for (const TileKind& kind : tile_kinds) message += {' ', static_cast<char>(kind.tile)};
  return message;
}

struct Counts {
  /// With a "start", each P is just an empty tile.
  bool start_given = false;
  int starts = 0;
  bool start_unread = false;
  std::size_t gems = 0;
};

void read_row(const Json& row, std::span<Tile> tiles, Counts& tally) {
  const std::string_view text = row.string();
  for (std::size_t column = 0; column < text.size(); ++column) {
    const std::optional<Tile> tile = tile_from(text[column]);
    if (!tile) {
      std::string_view rest = text.substr(column);
      take_character(rest);
      row.source().report(offset_in(row, column),
                          unknown_tile(text.substr(column, text.size() - rest.size() - column)));
      // Once a row is enough, but a start from here on must not be called missing.
      tally.start_unread = tally.start_unread || text.find_first_of("Pp", column) != std::string_view::npos;
      return;
    }
    tiles[column] = *tile;
    if (tile == Tile::start && ++tally.starts > 1 && !tally.start_given)
      row.source().report(offset_in(row, column), "a second start (P); a level has one");
    if ((tile == Tile::gem || tile == Tile::thin_ice) && ++tally.gems > max_gems_and_walkers)
      row.source().fail(offset_in(row, column), std::string(too_many_gems));
  }
}

LevelPlan read_plan(const Json& root, Art& art) {
  if (!root.find("tiles"))
    root.fail("\"tiles\" is missing; a level needs rows like \"..P..\", and a physics file has its keys outermost");
  const Json rows = root["tiles"];
  LevelPlan plan = empty_plan_for(rows);
  Counts tally{.start_given = root.find("start").has_value()};
  std::span<Tile> unread = plan.tiles;
  for (const Json row : rows) {
    read_row(row, unread.first(plan.columns), tally);
    unread = unread.subspan(plan.columns);
  }
  const Box bounds{0, 0, plan.columns * tile_size, plan.rows * tile_size};
  if (const auto start = root.find("start")) {
    const Box tile = tile_box(0, 0).moved(read_tile_point(*start));
    note_if_outside(*start, tile, bounds);
    plan.start = foot_of(tile);
  } else if (tally.starts == 0 && !tally.start_unread) {
    rows.source().report(rows.key_offset(), "the level has no start; put a P among its tiles");
  }
  if (const auto objects = root.find("objects")) read_objects(*objects, tally.gems, plan.objects, art, bounds);
  return plan;
}

} // namespace

LevelFile read_level(const Json& root) {
  check_version(root.as(Json::Type::object), level_version);
  root.expect_keys(level_keys, [](std::string_view key) -> std::string_view {
    return is_physics_key(key) ? "; in a level, it goes inside \"physics\": { }" : "";
  });
  Art art;
  LevelPlan plan = read_plan(root, art);
  if (const auto theme = root.find("theme")) {
    art.theme = static_cast<Theme>(read_quantity(*theme, {"theme", Unit::choice, 0, 0, true, theme_names}).value_or(0));
  }
  art.sky = usual_sky(art.theme);
  if (const auto sky = root.find("sky"))
    art.sky = static_cast<Sky>(read_quantity(*sky, {"sky", Unit::choice, 0, 0, true, sky_names}).value_or(0));
  const auto name = root.find("name");
  const auto physics = root.find("physics");
  const auto par = root.find("par");
  std::string title = name ? std::string(name->string()) : utf8_of(root.source().path().stem());
  Notation notation;
  Settings overrides = physics ? read_settings(*physics, &notation) : Settings{};
  const double par_seconds = par ? read_quantity(*par, {"par", Unit::seconds, 0, 86'400}).value_or(0) : 0;
  const bool presets_win = root.find("presets_win") && root["presets_win"].boolean();
  const bool fixed_physics = root.find("fixed_physics") && root["fixed_physics"].boolean();
  if (fixed_physics) overrides.insert(standard_physics().begin(), standard_physics().end());
  Dials dials = read_dials(root, overrides, notation.units);
  Problems warnings = root.source().finish();
  try {
    return {.level = Level{std::move(plan)},
            .name = std::move(title),
            .art = std::move(art),
            .overrides = std::move(overrides),
            .par = par_seconds,
            .warnings = std::move(warnings),
            .notation = std::move(notation),
            .presets_win = presets_win,
            .fixed_physics = fixed_physics,
            .dials = std::move(dials)};
  } catch (const std::invalid_argument& illegal) {
    root.fail(illegal.what());
  }
}

LevelFile read_level(Source source) {
  JsonDocument document{std::move(source)};
  return read_level(document.root());
}

std::string level_text(const LevelFile& file) {
  const LevelPlan& plan = file.level.plan();
  std::string text =
      fmt::format("{{\n  \"version\": {},\n  \"name\": {},\n  \"theme\": \"{}\",\n  \"sky\": \"{}\",\n  \"par\": {},\n "
                  " \"start\": {},\n  \"tiles\": [",
                  level_version, json_string(file.name), theme_names[static_cast<std::size_t>(file.art.theme)],
                  sky_names[static_cast<std::size_t>(file.art.sky)], file.par,
                  tile_point_text(plan.start.value_or(Vec2{}) - foot_of(tile_box(0, 0))));
  for (int row = 0; row < plan.rows; ++row) {
    text += row == 0 ? "\n    \"" : ",\n    \"";
    for (int column = 0; column < plan.columns; ++column) text += static_cast<char>(file.level.tile(column, row));
    text += '"';
  }
  return text +
         fmt::format("\n  ],\n  \"objects\": {}{}\n}}", objects_text(plan.objects, file.art), dials_text(file.dials));
}

} // namespace hangtime

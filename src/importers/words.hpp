// The one table of words that authors mark things with.
#pragma once

#include "importers/imported_map.hpp"

#include <span>

namespace hangtime {

/// `ledge` is what "platform" means: one-way if the map has other solid ground, and solid if not.
enum class Meaning {
  scenery,
  solid,
  one_way,
  ledge,
  hazard,
  ladder,
  water,
  ice,
  thin_ice,
  bounce_pad,
  conveyor_left,
  conveyor_right,
  start,
  goal,
  checkpoint,
  gem,
  spring,
  walker,
  wind,
  moving_platform,
  sign,
  thistle,
  // From here on, each is read by its row in the table of a level's objects.
  pickup,
  chaser,
  gravity,
  camera,
  moon,
  room
};
inline constexpr auto meaning_names =
    std::to_array<std::string_view>({"scenery",       "solid",          "one_way", "ledge",    "hazard",
                                     "ladder",        "water",          "ice",     "thin_ice", "bounce_pad",
                                     "conveyor_left", "conveyor_right", "start",   "goal",     "checkpoint",
                                     "gem",           "spring",         "walker",  "wind",     "moving_platform",
                                     "sign",          "thistle",        "pickup",  "chaser",   "gravity",
                                     "camera",        "moon",           "room"});

/// What is built of shapes rather than placed as an object: ground, hazards, ladders and water.
constexpr bool is_terrain(Meaning meaning) { return meaning >= Meaning::solid && meaning <= Meaning::conveyor_right; }
constexpr bool is_ground(Meaning meaning) {
  return is_terrain(meaning) && meaning != Meaning::hazard && meaning != Meaning::ladder && meaning != Meaning::water;
}

struct WordRow {
  Meaning meaning;
  /// Between spaces. Two words of a name also count as one written together.
  std::string_view words;
  /// These count only where nothing plainer does.
  bool is_doubtful = false;
};

/// Where a name has words of two rows, the earlier row wins.
std::span<const WordRow> word_table();

struct Reading {
  Meaning meaning;
  std::string why;
  /// The author said so in our own terms, which nothing overrules.
  bool is_order = false;
  bool by_property = false;
  bool is_doubtful = false;
};

/// By lower-case name: what the file beside the map says it means.
using Corrections = std::map<std::string, Meaning>;

std::optional<Meaning> meaning_named(std::string_view name);
bool has_word(std::string_view text, std::string_view word);
/// How many words of `name` do not stand for `meaning`: 0 for "PlayerSpawn", 1 for "GoblinSpawn".
int words_besides(Meaning meaning, std::string_view name);
std::optional<Reading> read_meaning(const Label& label, const Corrections& corrections);

} // namespace hangtime

#include "game/profile.hpp"

#include "formats/json.hpp"
#include "hangtime/level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace hangtime {
namespace {

struct Tenths {
  std::string_view key;
  int Preferences::*member;
  int least;
};
constexpr std::array tenths{Tenths{"sound_volume", &Preferences::sound_volume, 0},
                            Tenths{"music_volume", &Preferences::music_volume, 0},
                            Tenths{"game_speed", &Preferences::game_speed, 5}};

struct Switch {
  std::string_view key;
  bool Preferences::*member;
};
constexpr std::array switches{Switch{"full_screen", &Preferences::full_screen}, Switch{"shake", &Preferences::shake},
                              Switch{"ghost", &Preferences::ghost},
                              Switch{"extra_air_jump", &Preferences::extra_air_jump},
                              Switch{"no_death", &Preferences::no_death}};

template <class Input>
void read_bindings(const std::optional<Json>& object, BindingTable<Input>& table, Input (*from_name)(const char*),
                   Input unknown) {
  for (std::size_t action = 0; object && action < rebindable_action_count; ++action) {
    const std::optional<Json> names = object->as(Json::Type::object).find(action_names[action]);
    if (!names) continue;
    table[action].clear();
    for (const Json name : names->as(Json::Type::array)) {
      table[action].push_back(from_name(std::string(name.string()).c_str()));
      if (table[action].back() == unknown) name.fail("there is no key or button " + name.description());
    }
    if (table[action].empty()) names->fail("expected at least one key or button");
  }
  // A file from before an action existed may have given its default to another.
  for (std::size_t action = 0; object && action < rebindable_action_count; ++action) {
    if (object->find(action_names[action])) continue;
    for (std::size_t other = 0; other < rebindable_action_count; ++other) {
      for (const Input input : other == action ? std::vector<Input>{} : table[other]) std::erase(table[action], input);
    }
  }
}

template <class Input> std::string bindings_text(const BindingTable<Input>& table, const char* (*name_of)(Input)) {
  std::vector<std::string> lines;
  for (std::size_t action = 0; action < rebindable_action_count; ++action) {
    if (table[action].empty()) continue;
    std::vector<std::string> names;
    for (const Input input : table[action]) names.push_back(json_string(name_of(input)));
    lines.push_back(fmt::format("    \"{}\": [{}]", action_names[action], fmt::join(names, ", ")));
  }
  return fmt::format("{{\n{}\n  }}", fmt::join(lines, ",\n"));
}

ShownUnits read_units(const Json& object) {
  const auto number = [&](std::string_view name, const Tunable& key) {
    const Json value = object[name];
    if (value.number() < key.least || value.number() > key.most)
      value.fail(fmt::format("expected a number from {} to {}", key.least, key.most));
    return value.number();
  };
  return {{number("tile_size", file_keys::tile_size), number("frame_rate", file_keys::frame_rate)},
          object["in_frames"].boolean() ? ShownUnits::Style::frames : ShownUnits::Style::seconds};
}

std::string units_line(const ShownUnits& shown) {
  if (shown.style == ShownUnits::Style::as_written) return {};
  return fmt::format("  \"units\": {{\"tile_size\": {}, \"frame_rate\": {}, \"in_frames\": {}}},\n",
                     shown.units.tile_size, shown.units.frame_rate, shown.style == ShownUnits::Style::frames);
}

Json versioned_root(JsonDocument& document) {
  const Json root = document.root();
  static_cast<void>(root["version"]);
  check_version(root, profile_version);
  return root;
}

double read_seconds(const Json& value) {
  if (value.number() < 0 || value.number() > 1e7) value.fail("expected a time in seconds");
  return value.number();
}

/// If the two would bind one input to two actions, ours is taken whole.
template <class Input>
void merge_bindings(const BindingTable<Input>& base, const BindingTable<Input>& ours, BindingTable<Input>& theirs) {
  std::set<Input> used;
  bool clash = false;
  for (std::size_t action = 0; action < rebindable_action_count; ++action) {
    if (ours[action] != base[action]) theirs[action] = ours[action];
    for (const Input input : theirs[action]) clash = !used.insert(input).second || clash;
  }
  if (clash && ours != base) theirs = ours;
}

std::string turns_member(const std::vector<DialTurn>& turns) {
  std::string list;
  for (const auto& [tick, to] : turns)
    list += fmt::format(R"({}{{"tick": {}, "to": {}}})", list.empty() ? "" : ", ", tick, setting_json(to));
  return list.empty() ? "" : R"(, "ghost_turns": [)" + list + "]";
}

bool is_quicker(double seconds, double than) { return seconds > 0 && (than == 0 || seconds < than); }

} // namespace

Preferences merged(const Preferences& base, const Preferences& ours, Preferences theirs) {
  const auto take_if_changed = [&](auto member) {
    if (ours.*member != base.*member) theirs.*member = ours.*member;
  };
  for (const Tenths& setting : tenths) take_if_changed(setting.member);
  for (const Switch& setting : switches) take_if_changed(setting.member);
  take_if_changed(&Preferences::units);
  merge_bindings(base.bindings.keys, ours.bindings.keys, theirs.bindings.keys);
  merge_bindings(base.bindings.buttons, ours.bindings.buttons, theirs.bindings.buttons);
  return theirs;
}

Progress merged(const Progress& base, Progress ours, const Progress& theirs) {
  for (const auto& [name, other] : theirs) {
    if (const auto seen = base.find(name); seen != base.end() && seen->second == other) continue;
    LevelRecord& record = ours[name];
    record.finished = record.finished || other.finished;
    record.deaths = std::max(record.deaths, other.deaths);
    record.gems.insert(other.gems.begin(), other.gems.end());
    if (is_quicker(other.best_apart, record.best_apart)) record.best_apart = other.best_apart;
    if (is_quicker(other.best, record.best)) {
      record.best = other.best;
      record.ghost = other.ghost;
      record.ghost_turns = other.ghost_turns;
    }
  }
  return ours;
}

Preferences read_preferences(Source source) {
  JsonDocument document{std::move(source)};
  const Json root = versioned_root(document);
  Preferences preferences;
  for (const Tenths& setting : tenths) {
    if (const auto value = root.find(setting.key))
      preferences.*setting.member = static_cast<int>(value->whole(setting.least, 10));
  }
  for (const Switch& setting : switches) {
    if (const auto value = root.find(setting.key)) preferences.*setting.member = value->boolean();
  }
  if (const auto units = root.find("units")) preferences.units = read_units(units->as(Json::Type::object));
  read_bindings(root.find("keys"), preferences.bindings.keys, SDL_GetScancodeFromName, SDL_SCANCODE_UNKNOWN);
  read_bindings(root.find("buttons"), preferences.bindings.buttons, SDL_GameControllerGetButtonFromString,
                SDL_CONTROLLER_BUTTON_INVALID);
  return preferences;
}

std::string preferences_text(const Preferences& preferences) {
  std::string text = fmt::format("{{\n  \"version\": {},\n", profile_version);
  for (const Tenths& setting : tenths) text += fmt::format("  \"{}\": {},\n", setting.key, preferences.*setting.member);
  for (const Switch& setting : switches)
    text += fmt::format("  \"{}\": {},\n", setting.key, preferences.*setting.member);
  text += units_line(preferences.units);
  return text + fmt::format("  \"keys\": {},\n  \"buttons\": {}\n}}\n",
                            bindings_text(preferences.bindings.keys, SDL_GetScancodeName),
                            bindings_text(preferences.bindings.buttons, SDL_GameControllerGetStringForButton));
}

Progress read_progress(Source source) {
  const std::string name = source.name();
  JsonDocument document{std::move(source)};
  Progress progress;
  for (const Json level : versioned_root(document)["levels"].as(Json::Type::object)) {
    LevelRecord& record = progress[std::string(level.key())];
    record.finished = level["finished"].boolean();

    for (const Json gem : level["gems"].as(Json::Type::array))
      record.gems.insert(gem.whole(0, max_gems_and_walkers - 1));
    record.best = read_seconds(level["best"]);
    record.best_apart = read_seconds(level["best_apart"]);
    if (const auto deaths = level.find("deaths")) record.deaths = deaths->whole(0, 1'000'000'000'000);
    record.ghost = read_script({name + " (a ghost)", std::string(level["ghost"].string())}, 1);
    if (const auto turns = level.find("ghost_turns")) {
      for (const Json turn : turns->as(Json::Type::array))
        record.ghost_turns.push_back({turn["tick"].whole(0, max_script_ticks), read_setting(turn["to"])});
    }
  }
  static_cast<void>(document.source().finish()); // It throws for a dial's bad value.
  return progress;
}

std::string progress_text(const Progress& progress) {
  std::vector<std::string> levels;
  for (const auto& [name, record] : progress) {
    levels.push_back(fmt::format(
        R"(    {}: {{"finished": {}, "gems": [{}], "best": {}, "best_apart": {}, "deaths": {}, "ghost": {}{}}})",
        json_string(name), record.finished, fmt::join(record.gems, ", "), record.best, record.best_apart, record.deaths,
        json_string(script_text(record.ghost)), turns_member(record.ghost_turns)));
  }
  return fmt::format("{{\n  \"version\": {},\n  \"levels\": {{\n{}\n  }}\n}}\n", profile_version,
                     fmt::join(levels, ",\n"));
}

} // namespace hangtime

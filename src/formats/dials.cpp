#include "formats/dials.hpp"

#include "formats/physics_file.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

constexpr auto dial_keys = std::to_array<std::string_view>({"key", "label", "notches", "lesson"});
constexpr auto dials_turn_names = std::to_array<std::string_view>({"start", "lanterns", "anywhere"});
constexpr std::size_t longest_dial_label = 40;
constexpr std::size_t longest_dial_sentence = 300;

std::string read_words(const std::optional<Json>& value, std::size_t most_letters) {
  if (!value) return {};
  std::size_t letters = 0;
  for (std::string_view rest = value->string(); !rest.empty(); take_character(rest)) ++letters;
  if (letters > most_letters) {
    value->source().report(value->offset(), fmt::format("{} has {} letters, more than the limit of {}",
                                                        in_quotes(value->key()), letters, most_letters));
  }
  return std::string{trimmed(value->string())};
}

const Tunable& read_dial_key(const Json& value) {
  const std::string name = lowercase(trimmed(value.string()));
  const Tunable* key = find_tunable(name);
  if (name == "tick_rate") value.fail("tick_rate cannot be on a dial, since a run is timed in ticks");
  if (key == nullptr && is_physics_key(name))
    value.fail(in_quotes(name) + " cannot be on a dial; expected a key that `hangtime keys` lists, like jump.height");
  if (key == nullptr) value.fail(unknown_key(value.string()));
  return *key;
}

std::vector<double> read_notches(const Json& list, const Tunable& key, const Units& units) {
  if (list.as(Json::Type::array).size() < 2 || list.size() > most_notches)
    list.fail(fmt::format("a dial has from 2 to {} notches, and this has {}", most_notches, list.size()));
  std::vector<double> notches;
  for (const Json written : list) {
    const std::optional<double> value = read_quantity(written, Expected::of(key, units));
    if (!value) continue;
    const bool turns_back = notches.size() > 1 && (*value < notches.back()) != (notches[1] < notches[0]);
    if (turns_back || (!notches.empty() && *value == notches.back())) {
      list.source().report(written.offset(), fmt::format("the notch {} is out of order; they must all rise or all fall",
                                                         written.description()));
    } else {
      notches.push_back(*value);
    }
  }
  return notches;
}

Dial read_dial(const Json& object, const Settings& physics, const Units& units) {
  object.expect_keys(dial_keys);
  const Tunable& key = read_dial_key(object["key"]);
  const Json notches = object["notches"];
  Dial dial{&key, read_words(object.find("label"), longest_dial_label), read_notches(notches, key, units),
            read_words(object.find("lesson"), longest_dial_sentence)};
  if (dial.label.empty()) dial.label = key.key;
  const auto rest = physics.find(&key);
  if (rest != physics.end() && dial.notches.size() == notches.size() &&
      dial.stops(rest->second).size() > notches.size()) {
    object.source().report(notches.offset(),
                           fmt::format("{} is {} in this level, which is not among its notches; the dial gets one more "
                                       "notch to rest at",
                                       key.key, value_text(key, rest->second)),
                           Problem::Severity::warning);
  }
  return dial;
}

} // namespace

std::vector<double> Dial::stops(double rest) const {
  std::vector<double> all = notches;
  if (std::find(all.begin(), all.end(), rest) == all.end()) all.push_back(rest);
  std::sort(all.begin(), all.end());
  if (notches.front() > notches.back()) std::reverse(all.begin(), all.end());
  return all;
}

Physics DialSetting::applied_to(const Physics& at_rest) const {
  if (is_at_rest()) return at_rest;
  Tuning tuning = at_rest.tuning();
  key->set(tuning, value);
  return Physics{tuning};
}

const Dial* Dials::find(const Tunable* key) const {
  const auto found = std::find_if(list.begin(), list.end(), [&](const Dial& dial) { return dial.key == key; });
  return found == list.end() ? nullptr : &*found;
}

std::vector<DialSetting> Dials::settings(const Tuning& at_rest) const {
  std::vector<DialSetting> all(1);
  for (const Dial& dial : list) {
    for (const double notch : dial.notches) {
      if (notch != dial.key->get(at_rest)) all.push_back({dial.key, notch});
    }
  }
  return all;
}

Dials read_dials(const Json& level, const Settings& physics, const Units& units) {
  Dials dials;
  if (const auto list = level.find("dials")) {
    for (const Json object : list->as(Json::Type::array)) {
      if (dials.list.size() == most_dials)
        object.fail(fmt::format("this level has {} dials, more than the limit of {}", list->size(), most_dials));
      Dial dial = read_dial(object, physics, units);
      if (dials.find(dial.key) != nullptr) object["key"].fail(fmt::format("{} has a dial already", dial.key->key));
      dials.list.push_back(std::move(dial));
    }
  }
  const auto turn = level.find("dials_turn");
  const auto hint = level.find("hint");
  if (dials.empty()) {
    for (const std::optional<Json>& stray : {turn, hint}) {
      if (!stray) continue;
      level.source().report(stray->key_offset(), in_quotes(stray->key()) + " does nothing in a level with no \"dials\"",
                            Problem::Severity::warning);
    }
    return dials;
  }
  const Expected places{"dials_turn", Unit::choice, 0, 0, true, dials_turn_names};
  if (turn) dials.turn = static_cast<DialsTurn>(read_quantity(*turn, places).value_or(0));
  dials.hint = read_words(hint, longest_dial_sentence);
  return dials;
}

std::string dials_text(const Dials& dials) {
  if (dials.empty()) return {};
  std::vector<std::string> lines;
  for (const Dial& dial : dials.list) {
    std::string notches;
    for (const double notch : dial.notches) notches += (notches.empty() ? "" : ", ") + value_json(*dial.key, notch);
    lines.push_back(fmt::format(R"(    {{"key": "{}", "label": {}, "notches": [{}]{}}})", dial.key->key,
                                json_string(dial.label), notches,
                                dial.lesson.empty() ? "" : R"(, "lesson": )" + json_string(dial.lesson)));
  }
  return fmt::format(",\n  \"dials\": [\n{}\n  ],\n  \"dials_turn\": \"{}\"{}", fmt::join(lines, ",\n"),
                     dials_turn_names[static_cast<std::size_t>(dials.turn)],
                     dials.hint.empty() ? "" : ",\n  \"hint\": " + json_string(dials.hint));
}

std::string setting_json(const DialSetting& setting) {
  if (setting.is_at_rest()) return "{}";
  return fmt::format(R"({{"{}": {}}})", setting.key->key, value_json(*setting.key, setting.value));
}

DialSetting read_setting(const Json& object) {
  const Settings settings = read_settings(object);
  if (settings.size() > 1) object.fail("only one dial may be off its rest");
  return settings.empty() ? DialSetting{} : DialSetting{settings.begin()->first, settings.begin()->second};
}

} // namespace hangtime

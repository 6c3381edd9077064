#include "playthrough/recorder.hpp"

#include "formats/disk.hpp"
#include "formats/quantity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace hangtime {
namespace {

std::string settings_json(const Settings& settings) {
  std::string text;
  for (const auto& [tunable, value] : settings) {
    text += fmt::format("{}\"{}\": {}", text.empty() ? "" : ", ", tunable->key, value_json(*tunable, value));
  }
  return "{" + text + "}";
}

/// A recording is handed on, so it holds no path from the root. Where only the root joins the two, the name must do.
std::filesystem::path path_to_record(const std::filesystem::path& map, const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::path from = identity_of(std::filesystem::absolute(folder / ".", error)).relative_path();
  const std::filesystem::path to = identity_of(std::filesystem::absolute(map, error)).relative_path();
  const bool share_a_folder = !from.empty() && !to.empty() && *from.begin() == *to.begin();
  return share_a_folder ? to.lexically_relative(from) : map.filename();
}

/// A map's collision is recorded, and where to find its art.
std::string level_members(const LevelFile& level, const std::filesystem::path& folder) {
  std::string text = R"("level": )" + level_text(level);
  if (!level.map) return text;
  const MapOrigin& origin = level.map->origin;
  return text + fmt::format(R"(, "map": {{"file": {}, "level": {}, "world": {}}})",
                            json_string(utf8_of(path_to_record(origin.file, folder).generic_u8string())),
                            json_string(origin.level), origin.whole_world);
}

} // namespace

Checksum checksum_of(const Player& player, Events events) {
  std::uint64_t hash = events.bits() * 2U + (player.grounded ? 1U : 0U);
  const Vec2 velocity = player.whole_velocity();
  for (const double value : {player.position.x, player.position.y, velocity.x, velocity.y}) {
    const double without_minus_zero = value + 0.0;
    std::uint64_t bits = 0;
    std::memcpy(&bits, &without_minus_zero, sizeof bits);
    hash = (hash ^ bits) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32U;
  }
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  return {letters[hash >> 58U], letters[hash >> 52U & 63U], letters[hash >> 46U & 63U], letters[hash >> 40U & 63U]};
}

void Recorder::begin(const LevelFile& level, const Tuning& tuning) {
  level_.reset();
  if (!level.dials.empty()) version_ = 3;
  add(fmt::format("\"call\": \"begin\", {},\n\"physics\": {}", level_members(level, folder_),
                  settings_json(settings_of(tuning))));
}

void Recorder::tick(Buttons buttons, Checksum checksum) {
  if (full_) return;
  last_rewind_.reset();
  if (open_ticks_.empty() || open_ticks_.back().buttons != buttons) open_ticks_.push_back({0, buttons});
  ++open_ticks_.back().ticks;
  open_checksums_.append(checksum.data(), checksum.size());
  constexpr std::size_t ticks_to_a_call = 10'000;
  if (open_checksums_.size() == ticks_to_a_call * checksum.size()) close_ticks();
}

void Recorder::restart() { add(R"("call": "restart")"); }

void Recorder::give_up() { add(R"("call": "give_up")"); }

void Recorder::set_physics(const Tuning& before, const Tuning& after) {
  Settings changes = settings_of(after);
  std::erase_if(changes, [&](const auto& setting) { return setting.first->get(before) == setting.second; });
  add(R"("call": "set_physics", "physics": )" + settings_json(changes));
}

void Recorder::set_level(const LevelFile& level) {
  if (full_) return;
  if (!level.dials.empty()) version_ = 3;
  const std::optional<LevelParts> before = std::exchange(level_, std::nullopt);
  if (!level.map) level_ = LevelParts::of(JsonDocument{{"level", level_text(level)}}.root());
  const std::optional<LevelPatch> patch = before && level_ ? LevelPatch::between(*before, *level_) : std::nullopt;
  if (!patch) return add(R"("call": "set_level", )" + level_members(level, folder_));
  version_ = std::max(version_, 2);
  add(R"("call": "edit_level")" + patch->members());
}

void Recorder::turn_dials(const DialSetting& setting) {
  add(R"("call": "turn_dials", "to": )" + setting_json(setting));
}

void Recorder::place(Vec2 feet) { add(fmt::format(R"("call": "place", "x": {}, "y": {})", feet.x, feet.y)); }

void Recorder::rewind(std::size_t ticks_before_newest) {
  close_ticks();
  if (full_) return;
  const std::size_t start = last_rewind_.value_or(calls_.size());
  calls_.resize(start);
  add(fmt::format(R"("call": "rewind", "ticks": {})", ticks_before_newest));
  last_rewind_ = start;
}

std::string Recorder::text(bool is_over) {
  close_ticks();
  return fmt::format("{{\"format\": \"{}\", \"version\": {}, \"rules\": {}, {}\"calls\": [\n{}\n]}}\n",
                     recording_format, version_, movement_rules, is_over && !full_ ? "" : "\"cut_short\": true, ",
                     calls_);
}

void Recorder::add(const std::string& call) {
  close_ticks();
  last_rewind_.reset();
  constexpr std::size_t room_for_the_rest = 256;
  full_ = full_ || calls_.size() + call.size() + room_for_the_rest > max_file_size;
  if (!full_) calls_.append(calls_.empty() ? "{" : ",\n{").append(call).append("}");
}

void Recorder::close_ticks() {
  if (open_ticks_.empty()) return;
  const std::string call = fmt::format(R"("call": "tick", "input": {}, "checksums": "{}")",
                                       json_string(script_text(open_ticks_)), open_checksums_);
  open_ticks_.clear();
  open_checksums_.clear();
  add(call);
}

} // namespace hangtime

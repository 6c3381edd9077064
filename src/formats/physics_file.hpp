// Physics files and presets, a level's "physics", and --set.
#pragma once

#include "formats/json.hpp"
#include "formats/layers.hpp"

#include <functional>

namespace hangtime {

inline constexpr int physics_version = 1;

struct PhysicsFile {
  Settings settings;
  Problems warnings;
};

/// Throws `FileError`.
PhysicsFile read_physics(Source source);
PhysicsFile read_physics(JsonDocument& document);

/// Reads an object of nested or flat keys. Problems are reported to its source.
Settings read_settings(const Json& object);
/// Calls `visit` with each tunable that `object` sets, and the value as written.
void for_each_setting(const Json& object, const std::function<void(const Tunable&, const Json&)>& visit);

/// Reads KEY=VALUE. Throws `std::invalid_argument`.
Settings::value_type parse_assignment(std::string_view text);

/// True of a tunable's key and of a section's, in any case.
bool is_physics_key(std::string_view key);

/// Tells a level from a physics file.
bool looks_like_level(const Json& root);

} // namespace hangtime

// Physics files and presets, a level's "physics", and --set.
#pragma once

#include "formats/notation.hpp"

#include <functional>

namespace hangtime {

inline constexpr int physics_version = 1;

struct PhysicsFile {
  Settings settings;
  Problems warnings;
  Notation notation{};
};

/// Throws `FileError`.
PhysicsFile read_physics(Source source);
PhysicsFile read_physics(JsonDocument& document);

/// Reads an object of nested or flat keys into our own units. Problems are reported to its source.
Settings read_settings(const Json& object, Notation* notation = nullptr);
/// Calls `visit` with each tunable or file key that `object` sets, and the value as written.
void for_each_setting(const Json& object, const std::function<void(const Tunable&, const Json&)>& visit);

/// Reads each KEY=VALUE, as if together they were a file. Of two for one key the later counts. Throws
/// `std::invalid_argument`.
Settings parse_assignments(std::span<const std::string> assignments);

/// For one who gave the jump by its launch speed: what `jump.exact` makes of that, and how to keep it. Empty if it is
/// kept.
std::string launch_note(const Physics& physics, const Spelling& spelling);

/// The message for one, with the key that may have been meant.
std::string unknown_key(std::string_view typed);

/// True of a tunable's key and of a section's, in any case.
bool is_physics_key(std::string_view key);

/// Tells a level from a physics file.
bool looks_like_level(const Json& root);

} // namespace hangtime

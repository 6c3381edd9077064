// How a file writes its physics, as against what the values are: its units, its spellings, and which two numbers it
// gives the jump by.
#pragma once

#include "formats/layers.hpp"
#include "formats/quantity.hpp"

namespace hangtime {

/// The keys of a file that are not in the table of tunables, in the same form. None has a member to `get` or `set`.
namespace file_keys {
extern const Tunable tile_size, frame_rate, gravity, launch_speed;
std::span<const Tunable* const> all();
} // namespace file_keys

struct Notation {
  Units units{};
  /// Each value as the file has it, such as "3 tiles".
  std::map<const Tunable*, std::string> written{};

  [[nodiscard]] bool has_jump_by_gravity() const { return written.contains(&file_keys::gravity); }
  [[nodiscard]] Spelling spelling(const Tunable& key) const;
};

/// A jump by the bare formulas. A hold is a stretch at the launch speed, before gravity begins.
struct JumpByGravity {
  double gravity;
  double launch_speed;
  double hold_time = 0;

  static JumpByGravity of(double height, double time_to_apex, double hold_time);
  [[nodiscard]] double time_to_apex() const { return hold_time + launch_speed / gravity; }
  [[nodiscard]] double height() const { return launch_speed * hold_time + launch_speed * launch_speed / (2 * gravity); }
};

} // namespace hangtime

#include "formats/notation.hpp"

#include <algorithm>
#include <array>

namespace hangtime {
namespace file_keys {

constexpr double Tuning::*no_member = nullptr;
const Tunable tile_size{"units.tile_size",
                        no_member,
                        Unit::factor,
                        0.001,
                        10'000,
                        32,
                        "The pixels of this file are those of a game with tiles this large."};
const Tunable frame_rate{"units.frame_rate", no_member, Unit::factor, 1, 1000, 60, "Frames a second, for this file."};
const Tunable gravity{"jump.gravity", no_member, Unit::acceleration, 4, 200'000, 1200, "Gravity on the way up."};
const Tunable launch_speed{
    "jump.launch_speed", no_member, Unit::speed, 8, 20'000, 480, "The upward speed that a jump starts with."};

std::span<const Tunable* const> all() {
  static constexpr std::array keys{&tile_size, &frame_rate, &gravity, &launch_speed};
  return keys;
}

} // namespace file_keys

Spelling Notation::spelling(const Tunable& key) const {
  const auto found = written.find(&key);
  return spelling_of(found == written.end() ? std::string_view{} : found->second, Expected::of(key, units));
}

JumpByGravity JumpByGravity::of(double height, double time_to_apex, double hold_time) {
  const double hold = std::min(hold_time, 0.9 * time_to_apex); // As `Physics` has it.
  const double speed = 2 * height / (time_to_apex + hold);
  return {speed / (time_to_apex - hold), speed, hold_time};
}

} // namespace hangtime

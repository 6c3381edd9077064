#include "formats/notation.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

Spelling ShownUnits::spelling(const Tunable& key, const Notation& file) const {
  // The tick rate is no figure of the user's game.
  if (style != Style::as_written && !key.is_whole()) return spelling(key.unit);
  return spelling_of("1" + file.spelling(key).suffix, Expected::of(key, units));
}

Spelling ShownUnits::spelling(Unit unit) const {
  const std::string length = style == Style::as_written ? "tiles" : "px";
  const std::string time = style == Style::frames ? "frame" : "s";
  std::string symbol;
  if (unit == Unit::pixels) symbol = length;
  if (unit == Unit::speed) symbol = length + "/" + time;
  if (unit == Unit::acceleration) symbol = length + "/" + time + "²";
  if (unit == Unit::per_second) symbol = "/" + time;
  if (unit == Unit::seconds) symbol = style == Style::frames ? "frames" : "s";
  return spelling_of("1 " + symbol, {.name = "", .unit = unit, .least = 0, .most = 0, .units = units});
}

std::string ShownUnits::text(double value, Unit unit) const {
  const Spelling shown = spelling(unit);
  return figure_text(shown.from_ours(value)) + shown.suffix;
}

std::string figure_text(double number) {
  if (!std::isfinite(number)) return "endless";
  return number_text(std::abs(number) < 100 ? to_digits(number, 3) : std::round(number));
}

JumpByGravity JumpByGravity::of(double height, double time_to_apex, double hold_time) {
  const double hold = std::min(hold_time, 0.9 * time_to_apex); // As `Physics` has it.
  const double speed = 2 * height / (time_to_apex + hold);
  return {speed / (time_to_apex - hold), speed, hold_time};
}

} // namespace hangtime

// The dials of a level: physics keys that the player turns, and the words that go with them.
#pragma once

#include "formats/notation.hpp"

#include <string>
#include <vector>

namespace hangtime {

inline constexpr std::size_t most_dials = 3;
inline constexpr std::size_t most_notches = 9;

struct Dial {
  const Tunable* key = nullptr;
  std::string label;
  /// Clockwise, and either rising or falling.
  std::vector<double> notches;
  /// Said on winning with it. It may be empty.
  std::string lesson{};

  /// The notches, and `rest` in its place among them: --set or a physics file may leave a dial between two.
  [[nodiscard]] std::vector<double> stops(double rest) const;
  friend bool operator==(const Dial&, const Dial&) = default;
};

/// The one dial that is off its rest, and its value. With no key, all are at rest.
struct DialSetting {
  const Tunable* key = nullptr;
  double value = 0;

  [[nodiscard]] bool is_at_rest() const { return key == nullptr; }
  [[nodiscard]] Physics applied_to(const Physics& at_rest) const;
  friend bool operator==(const DialSetting&, const DialSetting&) = default;
};

enum class DialsTurn { start, lanterns, anywhere };

struct Dials {
  std::vector<Dial> list{};
  DialsTurn turn = DialsTurn::start;
  /// Offered after several failures. It may be empty.
  std::string hint{};

  [[nodiscard]] bool empty() const { return list.empty(); }
  /// Null if no dial has this key.
  [[nodiscard]] const Dial* find(const Tunable* key) const;
  /// All at rest first, and then each other notch of each dial.
  [[nodiscard]] std::vector<DialSetting> settings(const Tuning& at_rest) const;
  friend bool operator==(const Dials&, const Dials&) = default;
};

/// Reads a level's "dials", "dials_turn" and "hint". `physics` and `units` are the level's own.
Dials read_dials(const Json& level, const Settings& physics, const Units& units);
/// Those members, each after a comma. Empty if there are no dials.
std::string dials_text(const Dials& dials);

/// `{}` at rest, and otherwise like `{"jump.height": 130}`.
std::string setting_json(const DialSetting& setting);
/// Throws `FileError`.
DialSetting read_setting(const Json& object);

} // namespace hangtime

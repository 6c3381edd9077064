// Finds the physics that moves like a log of another game's character, by running `step` against it.
#pragma once

#include "fit/log.hpp"
#include "fit/mechanic_search.hpp"
#include "formats/layers.hpp"

#include <array>
#include <optional>

namespace hangtime {

/// Some rows, with both ends included.
struct Stretch {
  std::size_t first;
  std::size_t last;
};

struct Fit {
  struct LeftOut {
    Stretch rows;
    std::string_view why;
  };

  MovementLog log;
  Tuning tuning;
  /// The keys that the log decided, and any other that must change for it to be fitted.
  Settings settings{};
  Evidences evidences{};
  /// For each axis and row, where the physics is, if that row was fitted.
  std::array<std::vector<std::optional<double>>, 2> fitted{};
  std::vector<LeftOut> left_out{};
  /// The greatest distance along either axis, in the log's pixels.
  double worst_error = 0;
  std::size_t worst_row = 0;
  /// The log's highest jump, as `Measures::full_arc` is; empty if it has none.
  std::vector<Vec2> arc{};
  /// A sentence or two, and the whole account.
  std::string summary{};
  std::string report{};

  [[nodiscard]] auto& fitted_along(Axis axis) { return fitted[static_cast<std::size_t>(axis)]; }
  [[nodiscard]] const auto& fitted_along(Axis axis) const { return fitted[static_cast<std::size_t>(axis)]; }
  /// It is further off than noise or rounding explains.
  [[nodiscard]] bool is_poor() const { return worst_error > log.to_its_pixels(2 + 5 * log.noise); }
};

/// A key that the log does not show keeps its value in `under`. Throws `FileError`.
Fit fit_log(Source source, Units units, const Tuning& under = {});

} // namespace hangtime

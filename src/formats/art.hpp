// How a level looks, apart from how it plays.
#pragma once

#include "hangtime/geometry.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

enum class Theme { meadow, grotto, peaks, works };
inline constexpr auto theme_names = std::to_array<std::string_view>({"meadow", "grotto", "peaks", "works"});

struct Sign {
  Vec2 feet;
  std::string text;
  friend bool operator==(const Sign&, const Sign&) = default;
};

struct Art {
  Theme theme = Theme::meadow;
  std::vector<Sign> signs{};
};

} // namespace hangtime

// The stops of the map, and the trail between them.
#pragma once

#include "render/painter.hpp"

#include <string>

namespace hangtime {

/// The first row of islands.png: three for each theme, and the moon.
inline constexpr auto island_names =
    std::to_array<std::string_view>({"trees", "windmill", "cottage", "waterfall", "toadstools", "cave", "icicles",
                                     "summit", "crags", "factory", "cogs", "tower", "moon"});

struct Stop {
  /// An islet is off the trail, as a bonus level is.
  enum class Kind { level, dial_room, islet };
  enum class Mark { none, finished, under_par, locked, broken };

  Kind kind = Kind::level;
  Theme theme = Theme::meadow;
  /// One of `island_names`. Without it, a dial room is just its dial.
  std::optional<int> island{};
  /// Written on it or under it.
  std::string caption{};
  Mark mark = Mark::none;
  std::size_t gems_found = 0;
  std::size_t gems = 0;

  [[nodiscard]] bool is_finished() const { return mark == Mark::finished || mark == Mark::under_par; }
  /// With the gap to its neighbours.
  [[nodiscard]] int width() const { return island ? 80 : kind == Kind::islet ? 76 : 44; }
};

/// The `nth` level's, for a game that names none.
int usual_island(Theme theme, int nth);
/// `feet` is where the player stands on it.
void draw_stop(const Painter& painter, const Stop& stop, SDL_Point feet, bool is_selected);
/// It points down at `tip`.
void draw_cursor(const Painter& painter, SDL_Point tip);
/// A point of the hop from one stop to another.
SDL_Point on_hop(SDL_Point from, SDL_Point to, double share);
void draw_trail(const Painter& painter, SDL_Point from, SDL_Point to, bool is_travelled);

} // namespace hangtime

// Where the stops of the map go: in rows that wind from side to side, up the screen.
#pragma once

#include "platform/bindings.hpp"
#include "render/islands.hpp"

#include <span>

namespace hangtime {

/// In pixels of the art.
struct MapLayout {
  struct Place {
    /// Of a player who stands there.
    SDL_Point feet;
    /// Counted from the bottom.
    int row;
  };
  std::vector<Place> places;
  int height = 0;

  /// The stop that a press of that direction leads to; `from` if there is none.
  [[nodiscard]] std::size_t neighbour(std::size_t from, Action direction) const;
};

/// The rows keep to the left and right of `room`. They are centred in it if they fit, and else the map is made higher
/// than the `screen`. What comes after the last level begins a new row.
MapLayout lay_out_map(std::span<const Stop> stops, SDL_Point screen, const SDL_Rect& room);

} // namespace hangtime

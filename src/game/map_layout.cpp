#include "game/map_layout.hpp"

namespace hangtime {
namespace {

using Row = std::span<const Stop>;

int width_of(Row stops) {
  int width = 0;
  for (const Stop& stop : stops) width += stop.width();
  return width;
}

/// As few rows as will do, all about as long as each other.
void add_rows(Row stops, int most_width, std::vector<Row>& rows) {
  while (!stops.empty()) {
    const int left = width_of(stops);
    const int fair = left / ((left + most_width - 1) / most_width);
    std::size_t count = 1;
    for (int used = stops.front().width(); count < stops.size(); used += stops[count++].width()) {
      if (used + stops[count].width() / 2 > fair || used + stops[count].width() > most_width) break;
    }
    rows.push_back(stops.first(count));
    stops = stops.subspan(count);
  }
}

} // namespace

MapLayout lay_out_map(std::span<const Stop> stops, SDL_Point screen, const SDL_Rect& room) {
  std::size_t journey = stops.size();
  while (journey > 0 && stops[journey - 1].kind != Stop::Kind::level) --journey;
  std::vector<Row> rows;
  add_rows(stops.first(journey), std::max(room.w, 1), rows);
  const auto journey_rows = static_cast<int>(rows.size());
  // What comes after keeps clear of a tall last island: beside it where there is room, and else well above it.
  const bool is_wide = room.w > 500;
  add_rows(stops.subspan(journey), std::max(room.w - (is_wide ? 170 : 0), 1), rows);
  const auto rise_of = [&](int row) {
    constexpr int row_pitch = 79;
    return row_pitch * row + (row < journey_rows || journey_rows == 0 ? 0 : is_wide ? 15 : 44);
  };
  const int rise = rise_of(std::max(static_cast<int>(rows.size()) - 1, 0));
  MapLayout layout{.places = {}, .height = screen.y + std::max(rise - room.h, 0)};
  const int lowest = room.y + rise + std::max(room.h - rise, 0) * 2 / 3;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const int width = width_of(rows[row]);
    const double spread = std::min(1.0 * room.w / width, row < journey_rows ? 1.5 : 1.08);
    const int way = row % 2 == 0 ? 1 : -1;
    int along = -width / 2;
    for (const Stop& stop : rows[row]) {
      const int middle = along + stop.width() / 2;
      along += stop.width();
      // A row climbs a little as it goes, and a dial hangs above the gap that it bridges.
      const int lift = 14 * middle / room.w + (stop.island ? 0 : stop.kind == Stop::Kind::dial_room ? 9 : -6);
      const int x = room.x + room.w / 2 + way * static_cast<int>(middle * spread);
      layout.places.push_back({{x, lowest - rise_of(row) - lift}, row});
    }
  }
  return layout;
}

std::size_t MapLayout::neighbour(std::size_t from, Action direction) const {
  const Place& here = places[from];
  if (direction == Action::left || direction == Action::right) {
    // The trail leads on round the end of a row, but not back round it, or a held key would go to and fro.
    const bool goes_on = (direction == Action::right) == (here.row % 2 == 0);
    if (goes_on) return std::min(from + 1, places.size() - 1);
    return from > 0 && places[from - 1].row == here.row ? from - 1 : from;
  }
  const int row = here.row + (direction == Action::up ? 1 : -1);
  const auto distance = [&](std::size_t index) { return std::abs(places[index].feet.x - here.feet.x); };
  std::size_t nearest = from;
  for (std::size_t index = 0; index < places.size(); ++index) {
    if (places[index].row == row && (nearest == from || distance(index) < distance(nearest))) nearest = index;
  }
  return nearest;
}

} // namespace hangtime

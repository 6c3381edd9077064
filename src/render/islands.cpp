#include "render/islands.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

/// The second row of islands.png begins with an islet for each theme.
constexpr int dial_column = 4;
constexpr int padlock_column = 6;
constexpr int moon_island = 12;

/// The ground of each cell is half way down it.
void draw_cell(const Painter& painter, int column, int row, SDL_Point feet, DrawStyle style = {}) {
  const SpriteSheet& islands = painter.sprites.islands;
  painter.stand(islands, column, row, {feet.x, feet.y + islands.cell(0, 0).h / 2}, style);
}

void write(const Painter& painter, std::string_view text, SDL_Point at, SDL_Color colour) {
  const SDL_Rect seen = painter.visible();
  painter.sprites.font.draw(painter.canvas, text, {at.x - seen.x, at.y - seen.y}, {colour, Align::middle, true});
}

void draw_gem(const Painter& painter, SDL_Point middle, bool is_found) {
  for (int row = -2; row <= 2; ++row) {
    const int reach = 2 - std::abs(row);
    painter.fill({middle.x - reach, middle.y + row, 2 * reach + 1, 1}, is_found ? colours::yellow : colours::violet);
  }
}

/// A small plate on the rock, with the level's number, its gems and its star.
void draw_tag(const Painter& painter, const Stop& stop, std::string text, SDL_Point top, bool is_selected) {
  constexpr int apart = 6;
  const Font& font = painter.sprites.font;
  const int gems = stop.gems > 5 ? 0 : static_cast<int>(stop.gems);
  if (stop.gems > 5) text += fmt::format(" ◆{}/{}", stop.gems_found, stop.gems);
  const int text_width = text.empty() ? 0 : font.width(text) + 3;
  const int width = 5 + text_width + apart * gems + (stop.mark == Stop::Mark::under_par ? 9 : 0);
  if (width == 5) return;
  const SDL_Rect seen = painter.visible();
  const SDL_Rect plate{top.x - width / 2, top.y - seen.y, width, 11};
  draw_plate(painter.canvas, plate, is_selected ? colours::yellow : colours::ink, colours::ink);
  font.draw(painter.canvas, text, {plate.x + 4, plate.y - 1}, {colours::cream});
  for (int gem = 0; gem < gems; ++gem)
    draw_gem(painter, {plate.x + 5 + text_width + apart * gem, top.y + 5}, gem < static_cast<int>(stop.gems_found));
  if (stop.mark == Stop::Mark::under_par)
    font.draw(painter.canvas, "★", {plate.x + width - 3, plate.y - 1}, {colours::lime, Align::right});
}

void draw_halo(const Painter& painter, SDL_Point middle, int smallest, SDL_Color colour) {
  const SpriteSheet& discs = painter.sprites.discs;
  for (const int reach : {smallest, smallest + 6}) {
    painter.canvas.draw(discs, 3, 0, painter.to_screen({middle.x - reach, middle.y - reach, 2 * reach, 2 * reach}),
                        {colour});
  }
}

} // namespace

int usual_island(Theme theme, int nth) {
  // The tower would reach into the row above.
  return 3 * static_cast<int>(theme) + nth % (theme == Theme::works ? 2 : 3);
}

void draw_stop(const Painter& painter, const Stop& stop, SDL_Point feet, bool is_selected) {
  const bool is_shut = stop.mark == Stop::Mark::locked || stop.mark == Stop::Mark::broken;
  const DrawStyle style{is_shut ? colours::silver : colours::white};
  if (stop.island == moon_island) draw_halo(painter, {feet.x, feet.y + 28}, 35, colours::faded(colours::frost, 0.09));
  if (stop.island) draw_cell(painter, *stop.island, 0, feet, style);
  if (!stop.island && stop.kind == Stop::Kind::islet) draw_cell(painter, static_cast<int>(stop.theme), 1, feet, style);
  if (stop.kind == Stop::Kind::dial_room) {
    // On an island it stands beside the player.
    const SDL_Point top = stop.island ? SDL_Point{feet.x - 21, feet.y - (stop.island == moon_island ? 13 : 23)} : feet;
    if (is_selected) draw_halo(painter, {top.x, top.y + 12}, 16, colours::faded(colours::yellow, 0.2));
    return draw_cell(painter, dial_column + (stop.is_finished() ? 1 : 0), 1, top);
  }

  if (stop.is_finished()) {
    const int frame = static_cast<int>(std::fmod(painter.time * 8 + feet.x, 4));
    painter.thing(Thing::flag, frame, {feet.x + 16, feet.y});
  }
  if (stop.mark == Stop::Mark::locked) draw_cell(painter, padlock_column, 1, feet);
  if (stop.mark == Stop::Mark::broken) write(painter, "✗", {feet.x + 14, feet.y - 12}, colours::red);
  if (stop.kind == Stop::Kind::level) return draw_tag(painter, stop, stop.caption, {feet.x, feet.y + 8}, is_selected);
  if (!is_shut) draw_tag(painter, stop, "", {feet.x, feet.y + 7}, is_selected);
  write(painter, stop.caption, {feet.x, feet.y + 19}, is_selected ? colours::yellow : colours::white);
}

void draw_cursor(const Painter& painter, SDL_Point tip) {
  painter.fill({tip.x - 5, tip.y - 5, 10, 1}, colours::ink);
  for (int row = 0; row < 5; ++row) {
    painter.fill({tip.x - 1 - row, tip.y - row, 2 + 2 * row, 1}, colours::ink);
    painter.fill({tip.x - row, tip.y - row, 2 * row, 1}, colours::yellow);
  }
}

SDL_Point on_hop(SDL_Point from, SDL_Point to, double share) {
  const double across = to.x - from.x;
  const double climb = to.y - from.y;
  const double swell = 4 * share * (1 - share);
  const double lift = std::min(4 + std::abs(across) / 5, 48.0) + std::abs(climb) / 4;
  return {from.x + static_cast<int>(std::lround(across * share)),
          from.y + static_cast<int>(std::lround(climb * share - lift * swell))};
}

void draw_trail(const Painter& painter, SDL_Point from, SDL_Point to, bool is_travelled) {
  constexpr int steps = 200;
  SDL_Point last = from;
  for (int step = 1; step < steps; ++step) {
    const SDL_Point at = on_hop(from, to, 1.0 * step / steps);
    if (std::hypot(at.x - last.x, at.y - last.y) < 6) continue;
    last = at;
    painter.fill({at.x - 2, at.y - 3, 4, 2}, colours::night);
    painter.fill({at.x - 1, at.y - 4, 2, 4}, colours::night);
    painter.fill({at.x - 1, at.y - 3, 2, 2}, is_travelled ? colours::yellow : colours::white);
  }
}

} // namespace hangtime

#include "tuner/overlays.hpp"

#include "hangtime/step.hpp"
#include "sim/world/collider.hpp"

namespace hangtime {
namespace {

void frame_box(const Brush& brush, const Box& box, SDL_Color colour) {
  brush.canvas.outline(brush.view.to_screen(box), 1, colour);
}

SDL_Color colour_of(Zone::Kind kind) {
  switch (kind) {
  case Zone::Kind::hazard: return colours::red;
  case Zone::Kind::water: return colours::sky;
  case Zone::Kind::ladder: return colours::orange;
  default: return colours::lime;
  }
}

void draw_boxes(const Brush& brush, const Level& level, const State& state) {
  const Terrain& terrain = Terrain::of(level);
  const Box seen = brush.view.visible();
  terrain.for_each_solid(seen, state.time, [&](const Solid& solid, int) {
    const Box& box = solid.box;
    const Vec2 left{box.left, top_at(solid, box.left)};
    const Vec2 right{box.right, top_at(solid, box.right)};
    if (solid.one_way || left.y != right.y)
      return brush.line(left, right, solid.one_way ? colours::yellow : colours::white);
    frame_box(brush, box, colours::faded(colours::white, 0.5));
  });
  terrain.for_each_zone(seen, [&](const Zone& zone, std::size_t) { frame_box(brush, zone.box, colour_of(zone.kind)); });
  terrain.for_each<Wind>(seen, [&](const Wind& wind, int) { frame_box(brush, wind.box, colours::frost); });
  terrain.for_each<Spring>(seen, [&](const Spring& spring, int) { frame_box(brush, spring.box, colours::lime); });
  terrain.for_each<Walker>(seen, [&](const Walker& walker, int index) {
    if (!is_gone(level, state, index)) frame_box(brush, walker.patrol.at(state.time), colours::red);
  });
}

void draw_contacts(const Brush& brush, const Playthrough& playthrough, const Box& body) {
  const State& state = playthrough.state();
  const Collider collider{Terrain::of(playthrough.level()), playthrough.physics().tuning(), state.time};
  const Vec2 feet = state.player.position;
  if (state.player.grounded) brush.fill({body.left, body.bottom, body.right, body.bottom + 4}, colours::red);
  if (collider.ceiling_above(feet, 0)) brush.fill({body.left, body.top - 4, body.right, body.top}, colours::red);
  if (collider.wall_ahead(feet, -1, 0)) brush.fill({body.left - 4, body.top, body.left, body.bottom}, colours::red);
  if (collider.wall_ahead(feet, 1, 0)) brush.fill({body.right, body.top, body.right + 4, body.bottom}, colours::red);
}

/// A bar that runs down, for each window that is open.
void draw_windows(const Brush& brush, const Physics& physics, const Player& player, const Box& body) {
  const int zoom = brush.canvas.zoom();
  const SDL_Point corner = brush.view.to_screen(Vec2{body.right + 8, body.top - 40});
  SDL_Point at{corner.x / zoom, corner.y / zoom};
  const auto bar = [&](std::string_view name, int ticks, double whole, SDL_Color colour) {
    if (ticks <= 1 || whole == 0) return;
    draw_plate(brush.canvas, {at.x, at.y, 38, 16}, colour);
    brush.sprites.font.draw(brush.canvas, name, {at.x + 4, at.y}, {colour});
    fill_zoomed(brush.canvas,
                {at.x + 1, at.y + 13, static_cast<int>(36 * std::min((ticks - 1) * physics.dt() / whole, 1.0)), 2},
                colour);
    at.y -= 18;
  };
  const Tuning& tuning = physics.tuning();
  bar("coyote", player.grounded || player.climbing ? 0 : player.timers.coyote, tuning.jump_coyote_time,
      colours::orange);
  bar("buffer", std::max(player.timers.jump_buffer, player.timers.dash_buffer), tuning.jump_buffer_time, colours::sky);
}

void draw_buttons(const Brush& brush, Buttons held) {
  constexpr auto labels = std::to_array<std::string_view>({"←", "→", "↑", "↓", "jump", "dash"});
  const int zoom = brush.canvas.zoom();
  SDL_Rect key{brush.view.area.w / zoom - 4, 34, 0, 15};
  for (std::size_t index = labels.size(); index-- > 0;) {
    const bool down = held.has(static_cast<Button>(index));
    key.w = brush.sprites.font.width(labels[index]) + 8;
    key.x -= key.w + 2;
    draw_plate(brush.canvas, key, colours::violet, down ? colours::yellow : colours::night);
    brush.sprites.font.draw(brush.canvas, labels[index], {key.x + 4, key.y + 1},
                            {down ? colours::ink : colours::mauve});
  }
}

} // namespace

void Overlays::draw(const Brush& brush, const Playthrough& playthrough, const State& state) const {
  const Box body = body_of(playthrough.physics(), state.player.position);
  if (boxes) {
    draw_boxes(brush, playthrough.level(), state);
    brush.canvas.outline(brush.view.to_screen(body), brush.canvas.zoom(), colours::lime);
  }
  if (contacts) draw_contacts(brush, playthrough, body);
  if (velocity) {
    constexpr double seconds_shown = 0.15;
    const Vec2 tip = body.middle() + state.player.whole_velocity() * seconds_shown;
    brush.line(body.middle(), tip, colours::red);
    brush.fill(point_box(tip).grown(3, 3), colours::red);
  }
  if (windows) draw_windows(brush, playthrough.physics(), state.player, body);
  if (buttons) draw_buttons(brush, state.held);
}

} // namespace hangtime

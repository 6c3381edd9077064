#include "tuner/overlays.hpp"

#include "hangtime/world.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

void frame_box(const DrawContext& world, const Box& box, SDL_Color colour) {
  world.canvas.outline(world.view.to_screen(box), 1, colour);
}

SDL_Color colour_of(Zone::Kind kind) {
  switch (kind) {
  case Zone::Kind::hazard: return colours::red;
  case Zone::Kind::water: return colours::sky;
  case Zone::Kind::ladder: return colours::orange;
  default: return colours::lime;
  }
}

void draw_boxes(const DrawContext& world, const Level& level, const State& state) {
  const World things{level, state.time};
  const Box seen = world.view.visible();
  things.for_each_solid(seen, [&](const Solid& solid, Part) {
    const Box& box = solid.box;
    const Vec2 left{box.left, top_at(solid, box.left)};
    const Vec2 right{box.right, top_at(solid, box.right)};
    if (solid.one_way || left.y != right.y)
      return world.line(left, right, solid.one_way ? colours::yellow : colours::white);
    frame_box(world, box, colours::faded(colours::white, 0.5));
  });
  things.for_each_zone(seen, [&](const Zone& zone, Part) { frame_box(world, zone.box, colour_of(zone.kind)); });
  things.for_each<Wind>(seen, [&](const Wind& wind, std::size_t) { frame_box(world, wind.box, colours::frost); });
  things.for_each<Spring>(seen,
                          [&](const Spring& spring, std::size_t) { frame_box(world, spring.box, colours::lime); });
  if (const auto chase = chase_in(level, state)) frame_box(world, chase->second, colours::red);
  things.for_each<Walker>(seen, [&](const Walker& walker, std::size_t index) {
    if (!is_gone(level, state, index)) frame_box(world, walker.patrol.at(state.time), colours::red);
  });
}

void draw_contacts(const DrawContext& world, const Playthrough& playthrough, const Box& body) {
  const State& state = playthrough.state();
  const World things{playthrough.level(), state.time};
  const Box now = state.player.body(playthrough.physics());
  const auto touches = [&](Vec2 way) {
    const Contacts met = things.sweep(now, way * grain).contacts;
    return met.ceiling || met.left_wall || met.right_wall;
  };
  if (state.player.grounded) world.fill({body.left, body.bottom, body.right, body.bottom + 4}, colours::red);
  if (touches({0, -1})) world.fill({body.left, body.top - 4, body.right, body.top}, colours::red);
  if (touches({-1, 0})) world.fill({body.left - 4, body.top, body.left, body.bottom}, colours::red);
  if (touches({1, 0})) world.fill({body.right, body.top, body.right + 4, body.bottom}, colours::red);
}

/// A bar that runs down, for each window that is open.
void draw_windows(const DrawContext& world, const Physics& physics, const Player& player, const Box& body) {
  const int zoom = world.canvas.zoom();
  const SDL_Point corner = world.view.to_screen(Vec2{body.right + 8, body.top - 40});
  SDL_Point at{corner.x / zoom, corner.y / zoom};
  const auto bar = [&](std::string_view name, int ticks, double whole, SDL_Color colour) {
    if (ticks <= 1 || whole == 0) return;
    draw_plate(world.canvas, {at.x, at.y, 38, 16}, colour);
    world.sprites.font.draw(world.canvas, name, {at.x + 4, at.y}, {colour});
    fill_zoomed(world.canvas,
                {at.x + 1, at.y + 13, static_cast<int>(36 * std::min((ticks - 1) * physics.dt() / whole, 1.0)), 2},
                colour);
    at.y -= 18;
  };
  const Tuning& tuning = physics.tuning();
  bar("coyote", player.grounded || player.climbing ? 0 : player.timers.coyote, tuning.jump_coyote_time,
      colours::orange);
  bar("buffer", std::max(player.timers.jump_buffer, player.timers.dash_buffer), tuning.jump_buffer_time, colours::sky);
}

void draw_buttons(const DrawContext& world, Buttons held) {
  constexpr auto labels = std::to_array<std::string_view>({"←", "→", "↑", "↓", "jump", "dash", "run"});
  const int zoom = world.canvas.zoom();
  SDL_Rect key{world.view.area.w / zoom - 4, 34, 0, 15};
  for (std::size_t index = labels.size(); index-- > 0;) {
    const bool down = held.has(static_cast<Button>(index));
    key.w = world.sprites.font.width(labels[index]) + 8;
    key.x -= key.w + 2;
    draw_plate(world.canvas, key, colours::violet, down ? colours::yellow : colours::night);
    world.sprites.font.draw(world.canvas, labels[index], {key.x + 4, key.y + 1},
                            {down ? colours::ink : colours::mauve});
  }
}

} // namespace

void Overlays::lay_out(const Player& player, const ShownUnits& units) {
  ImGui::Checkbox("collision boxes", &boxes);
  ImGui::Checkbox("contacts", &contacts);
  ImGui::Checkbox("velocity", &velocity);
  ImGui::Checkbox("open coyote and buffer windows", &windows);
  ImGui::Checkbox("buttons held", &buttons);
  const auto pair = [&](Vec2 both, Unit unit) {
    const Spelling shown = units.spelling(unit);
    return fmt::format("{:.2f}, {:.2f}{}", shown.from_ours(both.x), shown.from_ours(both.y), shown.suffix);
  };
  gui_text("\nfeet " + pair(player.position, Unit::pixels) + "\nvelocity " + pair(player.whole_velocity(), Unit::speed),
           colours::silver);
  gui_text("\nWhite is solid, yellow one-way, red hurts, orange is a ladder and blue is water.", colours::mauve);
}

void Overlays::draw(const DrawContext& world, const Playthrough& playthrough, const State& state) const {
  const Box body = state.player.body(playthrough.physics());
  if (boxes) {
    draw_boxes(world, playthrough.level(), state);
    world.canvas.outline(world.view.to_screen(body), world.canvas.zoom(), colours::lime);
  }
  if (contacts) draw_contacts(world, playthrough, body);
  if (velocity) {
    constexpr double seconds_shown = 0.15;
    const Vec2 tip = body.middle() + state.player.whole_velocity() * seconds_shown;
    world.line(body.middle(), tip, colours::red);
    world.fill(point_box(tip).grown(3, 3), colours::red);
  }
  if (windows) draw_windows(world, playthrough.physics(), state.player, body);
  if (buttons) draw_buttons(world, state.held);
}

} // namespace hangtime

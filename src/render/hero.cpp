#include "render/hero.hpp"

#include "hangtime/world.hpp"

namespace hangtime {
namespace {

/// The columns of hero.png. Gaps are further frames of the pose before.
enum Pose { idle = 0, blink = 2, run = 3, rise = 7, hang, fall, dash, wall_slide, climb, swim, hurt = 15, duck, skid };

int cycle(double progress, int frames) { return static_cast<int>(std::fmod(std::abs(progress), frames)); }

int pose_on_ground(const State& state) {
  const Player& player = state.player;
  const bool steering = state.held.has(Button::left) != state.held.has(Button::right);
  if (player.velocity.x * player.facing < -30 || (!steering && std::abs(player.velocity.x) > 150)) return skid;
  if (steering || std::abs(player.velocity.x) > 20) return run + cycle(state.time * 13, 4);
  if (state.held.has(Button::down)) return duck;
  return cycle(state.time * 8, 28) == 27 ? blink : idle + cycle(state.time * 2, 2);
}

int pose_of(const State& state) {
  const Player& player = state.player;
  if (state.finished) return hang;
  if (player.is_stunned()) return hurt;
  if (player.dashing) return dash;
  if (player.climbing) return climb;
  if (player.wall_sliding) return wall_slide;
  if (player.grounded) return pose_on_ground(state);
  if (player.swimming) return swim + (player.velocity.y < 0 ? 0 : 1);
  if (std::abs(player.velocity.y) < 140) return hang;
  return player.velocity.y < 0 ? rise : fall;
}

} // namespace

State interpolated(const State& before, const State& after, double alpha) {
  State drawn = after;
  drawn.player.position = before.player.position + (after.player.position - before.player.position) * alpha;
  drawn.time = std::lerp(before.time, after.time, alpha);
  return drawn;
}

Vec2 drawn_feet(const Level& level, const Tuning& tuning, const State& state) {
  const Vec2 feet = state.player.position;

  const double half = tuning.player_width / 2;
  const Box body{feet.x - half, feet.y - 1, feet.x + half, feet.y + 2 * half + 1};
  double under_box = body.bottom;
  double under_middle = body.bottom;
  World{level, state.time}.for_each_solid(body, [&](const Solid& solid, Part) {
    if (!overlap_in_x(solid.box, body) || top_under(solid, body) < body.top) return;
    under_box = std::min(under_box, top_under(solid, body));
    if (solid.box.left <= feet.x && feet.x <= solid.box.right)
      under_middle = std::min(under_middle, top_at(solid, feet.x));
  });
  // A deeper drop than any slope gives is a ledge. In the air the sinking eases out, so nothing pops.
  const double sink = under_middle - under_box;
  const double nearness = std::clamp(1 - (under_box - feet.y) / half, 0.0, 1.0);
  return {feet.x, feet.y + (sink <= half + 0.5 ? sink * nearness : 0)};
}

void draw_hero(const DrawContext& context, const Level& level, const Tuning& tuning, const State& state,
               HeroStyle style) {
  const Player& player = state.player;
  if (player.dead) return;
  const Vec2 feet = drawn_feet(level, tuning, state);
  SDL_Point at = context.view.to_screen(feet);
  // Player and camera rounded apart would disagree by a pixel now and then, which shows as a shiver.
  if (std::abs(player.whole_velocity().x) > 1 && std::abs(feet.x - context.view.origin.x) < 1e6) {
    at.x = context.view.area.x + static_cast<int>(std::lround((feet.x - context.view.origin.x) * context.view.scale));
  }
  // The art fits the built-in box, and grows with the box.
  const double size = 48 * context.view.scale;
  const int width = 2 * static_cast<int>(std::lround(size / 2 * tuning.player_width / 20 * (1 - style.stretch)));
  const int height = static_cast<int>(std::lround(size * tuning.player_height / 28 * (1 + style.stretch)));

  DrawStyle draw_style{.tint = player.swimming ? colours::frost : colours::white, .mirrored = player.facing < 0};
  if (player.climbing) draw_style.mirrored = cycle(feet.y / 14, 2) == 1;
  if (player.is_immune() && cycle(state.time * 14, 2) == 1) draw_style.tint.a = 90;
  draw_style.tint = style.ghost.value_or(draw_style.tint);
  const int charged_or_spent = tuning.dash_enabled && player.dash_used ? 1 : 0;
  context.canvas.draw(context.sprites.hero, pose_of(state), style.ghost ? 2 : charged_or_spent,
                      {at.x - width / 2, at.y - height, width, height}, draw_style);
}

} // namespace hangtime

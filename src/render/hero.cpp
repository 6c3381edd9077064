#include "render/hero.hpp"

#include "hangtime/world.hpp"

namespace hangtime {
namespace {

int cycle(double progress, int frames) { return static_cast<int>(std::fmod(std::abs(progress), frames)); }

/// Of hero.png, which scripts/art/hero.py lays out.
int column_of(Pose pose, const State& state, double time) {
  const bool looks_down = state.held.has(Button::down);
  switch (pose) {
  case Pose::idle: return looks_down ? 16 : cycle(time * 8, 28) == 27 ? 2 : cycle(time * 2, 2);
  case Pose::run: return 3 + cycle(time * 13, 4);
  case Pose::rise: return 7;
  case Pose::apex: return 8;
  case Pose::fall: return 9;
  case Pose::dash: return 10;
  case Pose::wall_slide: return 11;
  case Pose::climb: return 12;
  case Pose::swim: return state.player.velocity.y < 0 ? 13 : 14;
  case Pose::hurt: return 15;
  case Pose::skid: return 17;
  case Pose::sprint: return 18 + cycle(time * 18, 2);
  case Pose::crouch: return 20;
  case Pose::crawl: return 20 + cycle(time * 7, 2);
  case Pose::slide: return 22;
  case Pose::hang: return 23;
  default: return 24;
  }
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
  DrawStyle draw_style{.tint = player.swimming && !player.dash_used ? colours::frost : colours::white,
                       .mirrored = player.facing < 0};
  if (player.is_immune() && cycle(state.time * 14, 2) == 1) draw_style.tint.a = 90;
  draw_style.tint = style.ghost.value_or(draw_style.tint);
  const Pose pose = pose_of(state);
  Vec2 stretch{1 - style.stretch, 1 + style.stretch};
  if (const std::optional<OwnHero>& own = context.sprites.own_hero) {
    // One that has no crouch is squashed into it.
    if (player.crouching && own->shown_for(pose) == Pose::idle)
      stretch.y *= std::min(tuning.crouch_height / tuning.player_height, 1.0);
    const std::optional<double>& pixel_size = context.sprites.own_hero_pixel_size;
    const double scale =
        pixel_size ? *pixel_size * context.view.scale : own->scale_to_fit(tuning.player_height * context.view.scale);
    return own->draw(context.canvas, pose, style.seconds_in_pose.value_or(state.time), at, stretch * scale, draw_style);
  }

  // The art fits the built-in box, and grows with the box.
  const double size = 48 * context.view.scale;
  const int width = 2 * static_cast<int>(std::lround(size / 2 * tuning.player_width / 20 * stretch.x));
  const int height = static_cast<int>(std::lround(size * tuning.player_height / 28 * stretch.y));
  if (player.climbing) draw_style.mirrored = cycle(feet.y / 14, 2) == 1;
  const bool has_scarf = tuning.dash_enabled && !state.lacking.has(Ability::dash);
  const int row = style.ghost ? 2 : !has_scarf ? 3 : player.dash_used ? 1 : 0;
  context.canvas.draw(context.sprites.hero, column_of(pose, state, pose == Pose::idle ? context.time : state.time), row,
                      {at.x - width / 2, at.y - height, width, height}, draw_style);
}

void draw_hero(const Painter& painter, SDL_Point feet, Pose pose, bool faces_left) {
  const DrawStyle style{.mirrored = faces_left};
  if (const std::optional<OwnHero>& own = painter.sprites.own_hero) {
    const SDL_Rect at = painter.to_screen({feet.x, feet.y, 0, 0});
    const double scale = own->scale_to_fit(art_tile * painter.zoom);
    return own->draw(painter.canvas, pose, painter.time, {at.x, at.y}, {scale, scale}, style);
  }
  painter.stand(painter.sprites.hero, column_of(pose, State{}, painter.time), 0, feet, style);
}

} // namespace hangtime

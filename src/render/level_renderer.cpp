#include "render/level_renderer.hpp"

#include "render/ground.hpp"
#include "render/things.hpp"

#include <utility>

namespace hangtime {
namespace {

/// The level's sides are endless walls. They show when the level is narrower than the view.
void draw_edges(const DrawContext& context, const Box& level) {
  const Box seen = context.view.visible().grown(2, 2);
  context.fill({seen.left, seen.top, level.left, seen.bottom}, colours::ink);
  context.fill({level.right, seen.top, seen.right, seen.bottom}, colours::ink);
}

} // namespace

LevelRenderer::LevelRenderer(std::shared_ptr<const LevelFile> file) : file_(std::move(file)) {
  const auto grid_of = [&](const auto& things, auto box_of) {
    std::vector<Box> boxes;
    for (const auto& thing : things) boxes.push_back(box_of(thing));
    return SpatialGrid(std::move(boxes), file_->level.bounds());
  };
  signs_ = grid_of(file_->art.signs, [](const Sign& sign) { return Box{-16, -32, 16, 0}.moved(sign.feet); });
  camera_hints_ = grid_of(file_->art.camera_hints, [](const CameraHint& hint) { return hint.box; });
  if (file_->art.map_art) map_renderer_.emplace(*file_->art.map_art);
}

void LevelRenderer::draw_sky(const DrawContext& context) const {
  const Art& art = file_->art;
  // On the last stretch to a moon, the world below drops away.
  constexpr double last_stretch = 56 * tile_size;
  const Box seen = context.view.visible();
  const double soared = art.moon ? std::max(art.moon->bottom + last_stretch - seen.bottom, 0.0) : 0;
  context.sprites.backdrop(art.theme, art.sky).draw(context.canvas, context.view, file_->level.bounds(), soared);
  if (!art.moon) return;
  // From afar it is small, and keeps near the top of the view.
  const Vec2 away = art.moon->middle() - seen.middle();
  const double beyond = std::max(std::hypot(away.x, away.y) - seen.height() / 4, 0.0);
  const double share = beyond == 0 ? 1
                                   : (0.25 + 0.13 * beyond / (beyond + 0.13 * seen.height())) * seen.height() /
                                         std::hypot(away.x, away.y);
  const double scale = 0.15 + 0.85 / (1 + beyond / (16 * tile_size));
  for (const double halo : {1.32, 1.14, 1.0}) {
    const Box disc = point_box(seen.middle() + away * share)
                         .grown(art.moon->width() * scale * halo / 2, art.moon->height() * scale * halo / 2);
    context.canvas.draw(context.sprites.moon, 0, 0, context.view.to_screen(disc),
                        {halo > 1 ? colours::faded(colours::frost, 0.08) : colours::white});
  }
}

void LevelRenderer::draw(const DrawContext& context, const State& state) {
  const Level& level = file_->level;
  const ThemeArt& theme_art = context.sprites.theme_art(file_->art.theme);
  const std::optional<MapArt>& map_art = file_->art.map_art;
  if (map_art && map_art->background) {
    const Argb colour = *map_art->background;
    context.canvas.fill(context.view.area, {static_cast<Uint8>(colour >> 16U), static_cast<Uint8>(colour >> 8U),
                                            static_cast<Uint8>(colour), 255});
  } else {
    draw_sky(context);
  }
  if (map_renderer_) map_renderer_->draw_in_play(context.canvas, context.view, context.time);

  const bool own_ground = !map_art || !map_art->shows_the_ground;
  if (!map_art) draw_props(context, theme_art, level);
  if (own_ground) draw_water(context, level);
  if (own_ground && file_->art.theme == Theme::grotto) draw_stalks(context, level);
  draw_wind(context, level);
  draw_gravity(context, level);
  draw_presses(context, level, state);
  signs_.for_each_near(context.view.visible(),
                       [&](int index) { context.thing(Thing::sign, 0, file_->art.signs[index].feet); });
  draw_chaser(context, level, state, file_->art.theme);
  if (own_ground) {
    draw_ground(context, theme_art, level);
    draw_special_tiles(context, level, state, file_->art.theme);
    draw_shapes(context, theme_art, level, state);
  }
  draw_objects(context, level, state);
  draw_edges(context, level.bounds());
}

Vec2 LevelRenderer::look_from(Vec2 feet) const {
  Vec2 look;
  const Vec2 shins = feet - Vec2{0, 1};
  camera_hints_.for_each_near(point_box(shins), [&](int index) {
    if (const CameraHint& hint = file_->art.camera_hints[index]; hint.box.contains(shins)) look = hint.look;
  });
  return look;
}

const Sign* LevelRenderer::sign_near(Vec2 feet) const {
  const Sign* nearest = nullptr;
  signs_.for_each_near(Box{-72, -40, 72, 72}.moved(feet), [&](int index) {
    const Sign& sign = file_->art.signs[index];
    if (nearest == nullptr || std::abs(sign.feet.x - feet.x) < std::abs(nearest->feet.x - feet.x)) nearest = &sign;
  });
  return nearest;
}

} // namespace hangtime

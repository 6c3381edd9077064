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
  std::vector<Box> boxes;
  for (const Sign& sign : file_->art.signs) boxes.push_back(Box{-16, -32, 16, 0}.moved(sign.feet));
  signs_ = SpatialGrid(std::move(boxes), file_->level.bounds());
  if (file_->art.map_art) map_renderer_.emplace(*file_->art.map_art);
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
    theme_art.backdrop.draw(context.canvas, context.view, level.bounds());
  }
  if (map_renderer_) map_renderer_->draw_in_play(context.canvas, context.view, context.time);

  const bool own_ground = !map_art || !map_art->shows_the_ground;
  if (!map_art) draw_props(context, theme_art, level);
  if (own_ground) draw_water(context, level);
  draw_wind(context, level);
  signs_.for_each_near(context.view.visible(),
                       [&](int index) { context.thing(Thing::sign, 0, file_->art.signs[index].feet); });
  if (own_ground) {
    draw_ground(context, theme_art, level);
    draw_special_tiles(context, level, state);
    draw_shapes(context, theme_art, level);
  }
  draw_objects(context, level, state);
  draw_edges(context, level.bounds());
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

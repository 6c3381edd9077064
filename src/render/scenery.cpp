#include "render/scenery.hpp"

#include "render/ground.hpp"
#include "render/things.hpp"

#include <utility>

namespace hangtime {
namespace {

/// The level's sides are endless walls. They show when the level is narrower than the view.
void draw_edges(const Brush& brush, const Box& level) {
  const Box seen = brush.view.visible().grown(2, 2);
  brush.fill({seen.left, seen.top, level.left, seen.bottom}, colours::ink);
  brush.fill({level.right, seen.top, seen.right, seen.bottom}, colours::ink);
}

} // namespace

Scenery::Scenery(std::shared_ptr<const LevelFile> file) : file_(std::move(file)) {
  std::vector<Box> boxes;
  for (const Sign& sign : file_->art.signs) boxes.push_back(Box{-16, -32, 16, 0}.moved(sign.feet));
  signs_ = PlaceIndex(std::move(boxes), file_->level.bounds());
  if (file_->art.painting) painter_.emplace(*file_->art.painting);
}

void Scenery::draw(const Brush& brush, const State& state) {
  const Level& level = file_->level;
  const Place& place = brush.sprites.place(file_->art.theme);
  const std::optional<Painting>& painting = file_->art.painting;
  if (painting && painting->background) {
    const Argb colour = *painting->background;
    brush.canvas.fill(brush.view.area, {static_cast<Uint8>(colour >> 16U), static_cast<Uint8>(colour >> 8U),
                                        static_cast<Uint8>(colour), 255});
  } else {
    place.backdrop.draw(brush.canvas, brush.view, level.bounds());
  }
  if (painter_) painter_->draw_in_play(brush.canvas, brush.view, brush.time);

  const bool own_ground = !painting || !painting->shows_the_ground;
  if (!painting) draw_props(brush, place, level);
  if (own_ground) draw_water(brush, level);
  draw_wind(brush, level);
  signs_.for_each_near(brush.view.visible(),
                       [&](int index) { brush.thing(Thing::sign, 0, file_->art.signs[index].feet); });
  if (own_ground) {
    draw_ground(brush, place, level);
    draw_special_tiles(brush, level, state);
    draw_shapes(brush, place, level);
  }
  draw_objects(brush, level, state);
  draw_edges(brush, level.bounds());
}

const Sign* Scenery::sign_near(Vec2 feet) const {
  const Sign* nearest = nullptr;
  signs_.for_each_near(Box{-72, -40, 72, 72}.moved(feet), [&](int index) {
    const Sign& sign = file_->art.signs[index];
    if (nearest == nullptr || std::abs(sign.feet.x - feet.x) < std::abs(nearest->feet.x - feet.x)) nearest = &sign;
  });
  return nearest;
}

} // namespace hangtime

#include "render/level_renderer.hpp"

#include "render/bubble.hpp"
#include "render/ground.hpp"
#include "render/heights.hpp"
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

bool has_reached_moon(const LevelFile& file, const State& state) {
  return state.finished && file.art.moon && file.art.moon->grown(tile_size, tile_size).contains(state.player.position);
}

LevelRenderer::LevelRenderer(std::shared_ptr<const LevelFile> file) : file_(std::move(file)) {
  const auto grid_of = [&](const auto& things, auto box_of) {
    std::vector<Box> boxes;
    boxes.reserve(things.size());
    for (const auto& thing : things) boxes.push_back(box_of(thing));
    return SpatialGrid(std::move(boxes), file_->level.bounds());
  };
  signs_ = grid_of(file_->art.signs, [](const Sign& sign) { return reading_area(sign.feet); });
  camera_hints_ = grid_of(file_->art.camera_hints, [](const CameraHint& hint) { return hint.box; });
  if (file_->art.map_art) map_renderer_.emplace(*file_->art.map_art);
}

void LevelRenderer::draw_sky(const DrawContext& context) const {
  const Art& art = file_->art;
  const Box level = file_->level.bounds();
  const Backdrop& backdrop = context.sprites.backdrop(art.theme, art.sky);
  if (!art.moon) return backdrop.draw(context.canvas, context.view, level);

  // On the way to a moon the world below drops away, and then the clouds do. A low moon is no such climb.
  const double ascent = std::max(level.bottom - art.moon->bottom, 120 * tile_size);
  const double height = std::max(level.bottom - context.view.visible().bottom, 0.0) / ascent;
  backdrop.draw(context.canvas, context.view, level, 4200 * height);
  const SDL_Rect& area = context.view.area;
  const Painter painter{
      context.canvas, context.sprites, context.time, {0, area.y + (area.h - context.canvas.area().h) / 2}};
  if (art.sky == Sky::night) draw_stars(painter, static_cast<int>(900 * (height - 0.3)));
  draw_moon(context, *art.moon);
  draw_clouds(painter, height, static_cast<int>(std::max(context.view.origin.x, 0.0) / 2));
}

void LevelRenderer::draw_moon(const DrawContext& context, const Box& moon) const {
  // From afar it is small, and keeps near the top of the view.
  const Box seen = context.view.visible();
  const Vec2 away = moon.middle() - seen.middle();
  const double beyond = std::max(std::hypot(away.x, away.y) - seen.height() / 4, 0.0);
  const double share = beyond == 0 ? 1
                                   : (0.25 + 0.13 * beyond / (beyond + 0.13 * seen.height())) * seen.height() /
                                         std::hypot(away.x, away.y);
  // It swells as the player falls into it.
  const double fallen = std::min(context.time - last_under_way_, 1.0);
  const double scale = 0.15 + 0.85 / (1 + beyond / (16 * tile_size)) + 2.5 * fallen * fallen;
  for (const double halo : {1.32, 1.14, 1.0}) {
    if (halo > 1 && fallen > 0.3) continue; // So large, it would cost a frame in software.
    const Box disc = point_box(seen.middle() + away * share)
                         .grown(moon.width() * scale * halo / 2, moon.height() * scale * halo / 2);
    context.canvas.draw(context.sprites.moon, 0, 0, context.view.to_screen(disc),
                        {halo > 1 ? colours::faded(colours::frost, 0.08) : colours::white});
  }
}

void LevelRenderer::draw(const DrawContext& context, const State& state) {
  const Level& level = file_->level;
  if (!has_reached_moon(*file_, state)) last_under_way_ = context.time;
  const ThemeArt& theme_art = context.sprites.theme_art(file_->art.theme);
  const std::optional<MapArt>& map_art = file_->art.map_art;
  if (!map_art || !map_art->rooms.front().background || map_art->rooms.size() > 1) draw_sky(context);
  if (map_renderer_) map_renderer_->draw_in_play(context.canvas, context.view, context.time);

  // What the game's own tiles must show.
  const Level* bare = map_art && map_art->undrawn ? &*map_art->undrawn : nullptr;
  if (!map_art) {
    bare = &level;
    if (file_->art.sky != Sky::space) draw_props(context, theme_art, level);
  }
  if (bare != nullptr) draw_water(context, *bare);
  if (bare != nullptr && file_->art.theme == Theme::grotto) draw_stalks(context, *bare);
  draw_wind(context, level);
  draw_gravity(context, level);
  draw_presses(context, level, state);
  signs_.for_each_near(context.view.visible(),
                       [&](int index) { context.thing(Thing::sign, 0, file_->art.signs[index].feet); });
  draw_chaser(context, level, state, file_->art.theme);
  if (bare != nullptr) {
    draw_ground(context, theme_art, *bare);
    draw_special_tiles(context, *bare, state, file_->art.theme);
    draw_shapes(context, theme_art, *bare, state);
  }
  if (map_art) draw_all_thin_ice(context, level, state);
  draw_objects(context, level, state, file_->art.moon);
  draw_edges(context, level.bounds());
}

std::optional<Box> LevelRenderer::room_at(Vec2 feet) const {
  const std::optional<MapArt>& map_art = file_->art.map_art;
  if (!map_art || map_art->rooms.size() == 1) return file_->level.bounds();
  for (const Room& room : map_art->rooms) {
    if (const Box area = map_art->in_level(room.area); area.contains(feet - Vec2{0, 1})) return area;
  }
  return std::nullopt;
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
  signs_.for_each_near(point_box(feet), [&](int index) {
    const Sign& sign = file_->art.signs[index];
    if (nearest == nullptr || std::abs(sign.feet.x - feet.x) < std::abs(nearest->feet.x - feet.x)) nearest = &sign;
  });
  return nearest;
}

} // namespace hangtime

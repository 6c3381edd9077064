// Draws a level as it is in a state: everything but the player.
#pragma once

#include "formats/level_file.hpp"
#include "hangtime/state.hpp"
#include "render/draw_context.hpp"
#include "render/map_renderer.hpp"

namespace hangtime {

/// The goal was in the level's moon.
bool has_reached_moon(const LevelFile& file, const State& state);

class LevelRenderer {
public:
  explicit LevelRenderer(std::shared_ptr<const LevelFile> file);

  [[nodiscard]] const std::shared_ptr<const LevelFile>& file() const { return file_; }
  void draw(const DrawContext& context, const State& state);
  /// The nearest sign that a player at `feet` can read; null if there is none.
  [[nodiscard]] const Sign* sign_near(Vec2 feet) const;
  /// What the camera keeps to: the level, or a world's room. Nothing between rooms.
  [[nodiscard]] std::optional<Box> room_at(Vec2 feet) const;
  /// What the level's hints add to the camera's aim.
  [[nodiscard]] Vec2 look_from(Vec2 feet) const;

private:
  void draw_sky(const DrawContext& context) const;
  void draw_moon(const DrawContext& context, const Box& moon) const;

  std::shared_ptr<const LevelFile> file_;
  SpatialGrid signs_;
  SpatialGrid camera_hints_;
  std::optional<MapRenderer> map_renderer_;
  /// When the player was last drawn short of the goal.
  double last_under_way_ = 0;
};

} // namespace hangtime

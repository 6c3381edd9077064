// Draws a level as it is in a state: everything but the player.
#pragma once

#include "formats/level_file.hpp"
#include "hangtime/state.hpp"
#include "render/draw_context.hpp"
#include "render/map_renderer.hpp"

namespace hangtime {

class LevelRenderer {
public:
  explicit LevelRenderer(std::shared_ptr<const LevelFile> file);

  [[nodiscard]] const std::shared_ptr<const LevelFile>& file() const { return file_; }
  /// Platforms and walkers are drawn where they are at `context.time`.
  void draw(const DrawContext& context, const State& state);
  /// The nearest sign that a player at `feet` can read; null if there is none.
  [[nodiscard]] const Sign* sign_near(Vec2 feet) const;

private:
  std::shared_ptr<const LevelFile> file_;
  SpatialGrid signs_;
  std::optional<MapRenderer> map_renderer_;
};

} // namespace hangtime

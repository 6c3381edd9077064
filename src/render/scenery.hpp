// Draws a level as it is in a state: everything but the player.
#pragma once

#include "formats/level_file.hpp"
#include "hangtime/state.hpp"
#include "render/brush.hpp"
#include "render/painter.hpp"

namespace hangtime {

class Scenery {
public:
  explicit Scenery(std::shared_ptr<const LevelFile> file);

  [[nodiscard]] const std::shared_ptr<const LevelFile>& file() const { return file_; }
  /// Platforms and walkers are drawn where they are at `brush.time`.
  void draw(const Brush& brush, const State& state);
  /// The nearest sign that a player at `feet` can read; null if there is none.
  [[nodiscard]] const Sign* sign_near(Vec2 feet) const;

private:
  std::shared_ptr<const LevelFile> file_;
  PlaceIndex signs_;
  std::optional<Painter> painter_;
};

} // namespace hangtime

// The list of levels with what the search found, and its marks in the level being played.
#pragma once

#include "tuner/level_watch.hpp"
#include "tuner/timeline.hpp"

namespace hangtime {

class LevelsTab {
public:
  LevelsTab(const LevelWatch& watch, Gameplay& gameplay, Timeline& timeline)
      : watch_(watch), gameplay_(gameplay), timeline_(timeline) {}

  void lay_out(float zoom);
  /// One small square a level, to keep an eye on from any tab.
  void lay_out_summary(float zoom);
  /// Whether the level being played can be finished, and how tightly.
  void lay_out_verdict() const;
  /// What is in the way, if anything. It takes several lines, so a tab puts it below its tools.
  void lay_out_reason() const;
  /// The switch for the shading of where the player can get to.
  void lay_out_reach();
  [[nodiscard]] bool shows_reach() const { return show_reach_; }
  /// Where the search got stuck always shows.
  void draw_marks(bool with_route_and_reach) const;

private:
  void open(std::size_t index);

  const LevelWatch& watch_;
  Gameplay& gameplay_;
  Timeline& timeline_;
  bool show_route_ = true;
  bool show_reach_ = true;
};

} // namespace hangtime

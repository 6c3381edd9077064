// Under the level: the buttons that stop and scrub time, a square for each level, and the readout.
#pragma once

#include "tuner/edits.hpp"
#include "tuner/levels_tab.hpp"
#include "tuner/readout.hpp"

namespace hangtime {

class Strip {
public:
  Strip(Context& context, Gameplay& gameplay, Timeline& timeline, const Edits& edits)
      : context_(context), gameplay_(gameplay), timeline_(timeline), edits_(edits) {}

  /// The keys of its buttons.
  void take_key(const SDL_KeyboardEvent& event);
  void lay_out(LevelsTab& levels);
  /// `logged` is another game's jump, to draw behind ours.
  void draw(std::span<const Vec2> logged);

private:
  void toggle_freeze();
  void go_to_last_jump();
  void lay_out_scrubber();
  void lay_out_figures(LevelsTab& levels, float zoom);

  Context& context_;
  Gameplay& gameplay_;
  Timeline& timeline_;
  const Edits& edits_;
  Readout readout_;
};

} // namespace hangtime

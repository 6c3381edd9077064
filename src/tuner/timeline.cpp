#include "tuner/timeline.hpp"

#include "render/marks.hpp"

namespace hangtime {

void Timeline::go_to(std::size_t moment) {
  set_frozen(true);
  gameplay_.rewind(moment);
}

void Timeline::step(int ticks) {
  const Playthrough& playthrough = gameplay_.playthrough();
  const std::ptrdiff_t moment = static_cast<std::ptrdiff_t>(playthrough.cursor()) + ticks;
  if (ticks > 0 && playthrough.cursor() + 1 == playthrough.history().size()) {
    set_frozen(true);
    gameplay_.step_once();
  } else {
    go_to(std::max<std::ptrdiff_t>(moment, 0));
  }
}

bool Timeline::go_to_last_jump() {
  const std::optional<std::size_t> moment = before_last_jump(gameplay_.playthrough());
  if (moment) go_to(*moment);
  return moment.has_value();
}

void Timeline::draw_trail() {
  if (!frozen_) return;
  constexpr double seconds_ahead = 10;
  const Playthrough& playthrough = gameplay_.playthrough();
  const DrawContext world = gameplay_.presenter().draw_context();
  future_.work_out(playthrough, seconds_ahead);
  draw_path(world, future_.old_path, colours::faded(colours::silver, 0.3));
  draw_path(world, future_.path, colours::yellow);
  draw_poses(world, playthrough.level(), playthrough.physics().tuning(), future_.ghosts,
             playthrough.state().player.position, colours::faded(colours::yellow, 0.6));
  const State& end = future_.ghosts.back();
  if (end.finished) draw_label(world, end.player.position, "goal", colours::lime);
  if (end.player.dead && future_.path.size() > 1) draw_label(world, end.player.position, "dies", colours::red);
}

} // namespace hangtime

#include "game/replay_viewer.hpp"

namespace hangtime {

ReplayViewer::ReplayViewer(Context& context, const Replay& recording)
    : context_(context), recording_(recording), replay_(recording),
      playthrough_(recording.first_level(), recording.first_physics()), presenter_(context, playthrough_) {}

void ReplayViewer::handle(const SDL_Event& event) {
  const Actions pressed = context_.handle(event);
  over_ = over_ || event.type == SDL_QUIT || pressed.has(Action::pause);
  if (pressed.has(Action::jump)) paused_ = !paused_;
  if (pressed.has(Action::restart)) {
    replay_ = recording_;
    playthrough_.begin(recording_.first_level(), recording_.first_physics());
    presenter_.cut();
    ended_.reset();
  }
}

bool ReplayViewer::update(double seconds) {
  context_.begin_frame(seconds);
  seconds = paused_ ? 0 : std::min(seconds, longest_frame);
  for (int due = clock_.ticks_due(seconds, playthrough_.physics().dt()); due > 0 && !ended_; --due) {
    const std::optional<Events> events = replay_.advance(playthrough_);
    if (playthrough_.previous().time == 0) presenter_.cut();
    if (events) presenter_.react(*events);
    if (!events) ended_ = 0;
  }
  presenter_.update(seconds, seconds, ended_ ? 1 : clock_.alpha(), context_.canvas.area());
  context_.audio.play_tune(presenter_.tune());
  if (ended_) *ended_ += seconds;
  constexpr double effects_last = 2;
  return !paused_ && ended_.value_or(0) < effects_last;
}

void ReplayViewer::draw() {
  presenter_.draw();
  const Font& font = context_.sprites.font;
  const char* const ending =
      recording_.was_cut_short() ? "The recording was cut short here: " : "End of the recording: ";
  std::string status = (ended_ ? ending : "Recording: ") + playthrough_.file()->name;
  if (const auto tick = replay_.first_difference()) status += "  ·  differs from tick " + std::to_string(*tick);
  if (replay_.first_difference() && replay_.is_from_earlier_release()) status += ", made by an earlier release";
  font.draw(context_.canvas, status, {8, 4}, {.colour = colours::white, .outlined = true});
  font.draw(context_.canvas, context_.prompts().fill_in("{jump} pause  ·  {restart} again  ·  {pause} close"), {8, 16},
            {.colour = colours::silver, .outlined = true});
}

} // namespace hangtime

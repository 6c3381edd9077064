// A level being played: files and buttons go into the playthrough, and the presenter shows what comes out.
#pragma once

#include "game/dial_controls.hpp"
#include "game/fixed_step.hpp"
#include "game/live_files.hpp"
#include "game/presenter.hpp"
#include "game/time_trial.hpp"

namespace hangtime {

class Gameplay {
public:
  Gameplay(Context& context, Launch launch, Observers observers);

  /// False, with a notice, if the level cannot be read.
  bool open(const std::filesystem::path& level, const LevelChoice& choice = {});
  void restart();
  /// Brings the playthrough up to date with the files, the sliders and the assists.
  void sync();
  /// Runs the ticks that `seconds` of real time are worth at `speed`, and moves the picture on.
  void advance(double seconds, double speed, const SDL_Rect& area);
  void draw(bool with_sign_text);
  /// Back to the last checkpoint, as after a death.
  void give_up();
  /// Give it every event while playing, with the actions that the event pressed.
  void work_dials(const SDL_Event& event, Actions pressed);

  // For the tuner.
  void step_once();
  void place(Vec2 feet);
  void rewind(std::size_t moment);
  /// Restarts, and plays these buttons until they end or the player presses one.
  void watch(std::vector<Buttons> route);
  [[nodiscard]] bool is_watching() const { return watched_ < route_.size(); }
  /// The physics that a level is played with: every layer, and the assists.
  [[nodiscard]] Physics physics_for(const LevelFile& level) const;

  [[nodiscard]] LiveFiles& files() { return files_; }
  [[nodiscard]] const LiveFiles& files() const { return files_; }
  [[nodiscard]] Presenter& presenter() { return presenter_; }
  [[nodiscard]] const Presenter& presenter() const { return presenter_; }
  [[nodiscard]] DialRoom& dial_room() { return dial_room_; }
  [[nodiscard]] const DialRoom& dial_room() const { return dial_room_; }
  [[nodiscard]] const Playthrough& playthrough() const { return playthrough_; }
  [[nodiscard]] const Result& result() const { return time_trial_.result(); }
  [[nodiscard]] LevelRecord record() const;
  /// What the player's progress calls that level of the game.
  [[nodiscard]] std::string record_name_of(const GameLevel& level, const LevelFile& file) const;

private:
  [[nodiscard]] Category present_category() const;
  [[nodiscard]] bool has_own_standard(const GameLevel* level) const;
  [[nodiscard]] std::string present_record_name() const;
  void tick();
  void start_time_trial();
  void enter_result();
  Buttons next_buttons();

  Context& context_;
  LiveFiles files_;
  Playthrough playthrough_;
  Presenter presenter_;
  DialRoom dial_room_;
  DialControls dial_controls_;
  TimeTrial time_trial_;
  FixedStep clock_;
  double alpha_ = 1;
  /// What `sync` last saw: the files' revision and the assists.
  std::tuple<int, int, bool, bool> synced_{-1, 0, false, false};
  std::vector<Buttons> route_;
  std::size_t watched_ = 0;
};

} // namespace hangtime

// What is written over the level: its name, the physics in use, the clock, the gems and the controls.
#pragma once

#include "game/gameplay.hpp"

#include <utility>

namespace hangtime {

class Hud {
public:
  Hud(Context& context, const Gameplay& gameplay) : context_(context), gameplay_(gameplay) {}

  /// Shows the controls until the player has been moving for a while.
  void show_controls();
  /// From now on it names the physics in use, which means nothing to someone who only plays.
  void speak_to_a_tuner() { for_a_tuner_ = true; }
  void update(double seconds);
  /// `area` is in pixels of the art.
  void draw(const SDL_Rect& area) const;
  void draw_controls(const SDL_Rect& area) const;

  /// Names the preset in use and what the level sets for itself.
  [[nodiscard]] const std::string& physics_line() const { return physics_line_; }
  [[nodiscard]] bool shows_physics() const { return for_a_tuner_ || !gameplay_.files().preset().empty(); }

private:
  void rewrite();

  Context& context_;
  const Gameplay& gameplay_;
  std::pair<int, std::optional<PadKind>> written_for_{-1, std::nullopt};
  std::string physics_line_;
  std::string controls_line_;
  double controls_seconds_left_ = 0;
  bool has_moved_ = false;
  bool for_a_tuner_ = false;
  bool has_dash_ = false;
};

} // namespace hangtime

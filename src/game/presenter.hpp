// Shows a playthrough and makes its sounds. It only watches.
#pragma once

#include "game/context.hpp"
#include "game/dial_console.hpp"
#include "render/camera.hpp"
#include "render/effects.hpp"
#include "render/level_renderer.hpp"
#include "render/room_frame.hpp"

namespace hangtime {

class Presenter {
public:
  Presenter(Context& context, const Playthrough& playthrough);

  /// Call after each tick.
  void react(Events events);
  /// The player is somewhere else altogether: the camera goes straight there.
  void cut();
  /// `alpha` is how far real time is into the next tick; `whole_area` is the part of the screen to use.
  void update(double real_seconds, double game_seconds, double alpha, const SDL_Rect& whole_area);
  /// `ghost_tuning` is for a ghost whose dials stand otherwise than the player's.
  void draw(const std::optional<State>& ghost = {}, bool with_sign_text = false, const Tuning* ghost_tuning = nullptr);
  [[nodiscard]] std::string_view tune() const;
  /// Text at the bottom of the screen would hide them.
  [[nodiscard]] bool player_is_low() const;

  /// For an editor.
  struct FreeView {
    double scale = 1;
    /// Without it, the view follows the player.
    std::optional<Vec2> middle{};
  };
  FreeView free_view;

  [[nodiscard]] DialConsole& console() { return console_; }
  [[nodiscard]] const DialConsole& console() const { return console_; }
  [[nodiscard]] const State& drawn() const { return drawn_; }
  /// Where in the level the words of a sign were last drawn; nothing if there were none.
  [[nodiscard]] std::optional<Box> bubble() const { return sign_ != nullptr ? bubble_ : std::nullopt; }
  /// For drawing over the level.
  [[nodiscard]] DrawContext draw_context() const { return {context_.canvas, context_.sprites, view_, seconds_shown_}; }

private:
  /// Of the sign that the player is near, if any.
  void draw_sign_text();

  Context& context_;
  const Playthrough& playthrough_;
  LevelRenderer level_renderer_;
  DialConsole console_;
  /// Of a dial room.
  std::optional<RoomFrame> frame_;
  Camera camera_;
  /// The last that the player was in.
  Box room_;
  Effects effects_;
  State drawn_;
  View view_;
  Pose pose_ = Pose::idle;
  double seconds_in_pose_ = 0;
  /// Flags fly and water ripples even while the level's own time waits.
  double seconds_shown_ = 0;

  const Sign* sign_ = nullptr;
  std::optional<PadKind> sign_pad_;
  std::string sign_text_;
  std::optional<Box> bubble_;
};

} // namespace hangtime

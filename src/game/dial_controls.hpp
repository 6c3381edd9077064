// Turning the dials with keys, a pad, the mouse or a finger.
#pragma once

#include "game/dial_room.hpp"

namespace hangtime {

class DialControls {
public:
  DialControls(Context& context, const Playthrough& playthrough, const DialConsole& console, DialRoom& room)
      : context_(context), playthrough_(playthrough), console_(console), room_(room) {}

  /// Returns true if the player reached for the dials where they do not turn, and so wants to go back to where they do.
  bool handle(const SDL_Event& event, Actions pressed);

private:
  /// A button that went down on a dial. It is a click unless it moves.
  struct Grip {
    SDL_Point from;
    bool has_moved = false;
  };

  bool press(Actions pressed);
  bool point(const SDL_Event& event);
  bool reach_for_dials();
  void click(SDL_Point point, bool by_finger);
  void turn_by(int notches);
  [[nodiscard]] bool is_free(Button button) const;
  [[nodiscard]] std::optional<std::size_t> dial_at(SDL_Point point) const;

  Context& context_;
  const Playthrough& playthrough_;
  const DialConsole& console_;
  DialRoom& room_;
  std::optional<Grip> grip_;
};

} // namespace hangtime

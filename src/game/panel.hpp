// What the game asks of the tuning panel, which a build may leave out.
#pragma once

#include "game/gameplay.hpp"

#include <functional>

namespace hangtime {

class Panel {
public:
  virtual ~Panel() = default;

  [[nodiscard]] virtual bool is_open() const = 0;
  virtual void toggle() = 0;
  virtual void show_editor() = 0;
  /// Returns true if the event was for the panel alone.
  virtual bool handle(const SDL_Event& event) = 0;
  /// Call before the ticks of a frame. Returns whether there is anything new to draw.
  virtual bool update(double seconds) = 0;
  virtual void draw() = 0;

  /// 1 is real time and 0 is frozen.
  [[nodiscard]] virtual double speed() const = 0;
  /// The part of the screen that it leaves to the game.
  [[nodiscard]] virtual SDL_Rect free_area() const = 0;
  /// Calls `quit` now, or once the user has said what to do with unsaved changes.
  virtual void ask_to_quit(std::function<void()> quit) = 0;
};

using PanelMaker = std::function<std::unique_ptr<Panel>(Context&, Gameplay&)>;

} // namespace hangtime

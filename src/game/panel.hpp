// What the game asks of the tuning panel, which a build may leave out.
#pragma once

#include "game/gameplay.hpp"
#include "game/unsaved_work.hpp"

#include <functional>

namespace hangtime {

class Panel {
public:
  virtual ~Panel() = default;

  [[nodiscard]] virtual bool is_open() const = 0;
  virtual void toggle() = 0;
  virtual void show_editor() = 0;
  /// Fits the tuning to a log of another game's character.
  virtual void take_log(const Source& log) = 0;
  /// Returns true if the event was for the panel alone.
  virtual bool handle(const SDL_Event& event) = 0;
  /// Call before the ticks of a frame. Returns whether there is anything new to draw.
  virtual bool update(double seconds) = 0;
  virtual void draw() = 0;

  /// 1 is real time and 0 is frozen.
  [[nodiscard]] virtual double speed() const = 0;
  /// The part of the screen that it leaves to the game.
  [[nodiscard]] virtual SDL_Rect free_area() const = 0;

  /// Acts at once on keys and clicks that would wait for the next frames, so that `unsaved_work` has them.
  virtual void take_queued_input() = 0;
  [[nodiscard]] virtual std::vector<Unsaved> unsaved_work() = 0;
  /// Takes one of those from a rescue copy. Throws `FileError`.
  virtual void restore(const Json& work) = 0;
};

using PanelMaker = std::function<std::unique_ptr<Panel>(Context&, Gameplay&)>;

} // namespace hangtime

// The main loop: events, update, draw, sleep.
#pragma once

#include "platform/window.hpp"

#include <functional>

namespace hangtime {

class App {
public:
  virtual ~App() = default;
  virtual void handle(const SDL_Event& event) = 0;
  /// Returns whether there is anything new to draw.
  virtual bool update(double seconds) = 0;
  virtual void draw() = 0;
  [[nodiscard]] virtual bool is_over() const = 0;
  /// A signal is ending the program, and nobody can be asked anything.
  virtual void interrupt() {}
};

/// `seconds` have passed since the last one.
void run_frame(Window& window, App& app, double seconds);
/// Returns when the app is over, or the program is interrupted.
void run_loop(Window& window, App& app, const std::function<void()>& after_each_frame = {});

} // namespace hangtime

#include "game/loop.hpp"

#include "platform/interrupt.hpp"

#include <chrono>
#include <thread>

namespace hangtime {

void run_frame(Window& window, App& app, double seconds) {
  bool any_event = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0; any_event = true) app.handle(event);
  const bool changed = app.update(seconds);
  if ((changed || any_event) && window.is_visible()) {
    app.draw();
    window.present();
  }
}

void run_loop(Window& window, App& app, const std::function<void()>& after_each_frame) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  catch_interrupts();
  Clock::time_point last = Clock::now();
  while (!app.is_over() && !interrupted()) {
    const Clock::time_point began = Clock::now();
    run_frame(window, app, Seconds(began - last).count());
    last = began;
    if (after_each_frame) after_each_frame();
    // With vsync the wait is over already. Waking a little early keeps it from missing the next one.
    std::this_thread::sleep_until(began + Seconds(window.refresh_period() - 0.0005));
  }
  if (!app.is_over()) app.interrupt();
}

} // namespace hangtime

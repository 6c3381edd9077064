// Input scripts: a duration and the buttons held for it, one to a line.
#pragma once

#include "formats/source.hpp"
#include "hangtime/signals.hpp"

#include <span>
#include <vector>

namespace hangtime {

inline constexpr std::int64_t max_script_ticks = 100'000'000;

struct Hold {
  int ticks;
  Buttons buttons;
  friend bool operator==(const Hold&, const Hold&) = default;
};

using InputScript = std::vector<Hold>;

/// Throws `FileError`.
InputScript read_script(Source source, int tick_rate);
std::string script_text(const InputScript& script);

/// From and to one entry a tick.
InputScript script_of(std::span<const Buttons> ticks);
std::vector<Buttons> ticks_of(const InputScript& script);

} // namespace hangtime

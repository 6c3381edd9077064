// Levels, physics and input made from a seed. They favour the ends of every range, where faults live.
#pragma once

#include "hangtime/step.hpp"

#include <cstdint>

namespace hangtime::test {

/// SplitMix64. The standard distributions differ from one library to the next.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  int below(int limit) { return static_cast<int>(next() % limit); }
  bool one_in(int times) { return below(times) == 0; }
  double between(double least, double most) { return least + (most - least) * (next() >> 11) * 0x1p-53; }

private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }
  std::uint64_t state_;
};

Level random_level(Dice& dice, int objects);
Physics random_physics(Dice& dice);
Buttons random_buttons(Dice& dice, bool with_run = true);

Level mirrored(const Level& level);
Buttons mirrored(Buttons buttons);
Surface mirrored(Surface surface);

} // namespace hangtime::test

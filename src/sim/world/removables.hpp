// Gems, walkers and thin ice can be taken out of a level, so each has a bit in `State::gone`.
#pragma once

#include "hangtime/level.hpp"
#include "sim/private.hpp"

#include <bitset>
#include <stdexcept>

namespace hangtime {

inline constexpr std::size_t no_bit = max_gems_and_walkers;

class Removables {
public:
  enum class Kind { gem, walker, ice };

  /// By bit: where each starts, which are gems or ice, and which are in use at all.
  std::vector<Box> boxes;
  std::bitset<max_gems_and_walkers> gems;
  std::bitset<max_gems_and_walkers> ice;
  std::bitset<max_gems_and_walkers> in_use;

  /// Bits go round in turn, so that a new gem does not get the bit of one that a state still has as taken.
  std::size_t add(const Box& box, Kind kind) {
    if (in_use.all()) throw std::invalid_argument("a level may have 1,024 gems and enemies at most, thin ice included");
    while (in_use[next_]) next_ = (next_ + 1) % in_use.size();
    const std::size_t bit = next_;
    next_ = (next_ + 1) % in_use.size();
    if (bit == boxes.size()) boxes.emplace_back();
    boxes[bit] = box;
    gems[bit] = kind == Kind::gem;
    ice[bit] = kind == Kind::ice;
    in_use[bit] = true;
    return bit;
  }

  void remove(std::size_t bit) {
    boxes[bit] = {};
    gems[bit] = ice[bit] = in_use[bit] = false;
  }

private:
  std::size_t next_ = 0;
};

} // namespace hangtime

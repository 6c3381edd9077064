// A failed attempt at a dial room, and how it would have gone with the dials as they stand now.
#pragma once

#include "playthrough/future.hpp"

namespace hangtime {

class Attempt {
public:
  /// The last ticks up to the cursor, without any walk back at their end. With 0, it is the buttons now held.
  Attempt(const Playthrough& playthrough, std::size_t ticks);

  /// Whether it did more than hop on the spot.
  [[nodiscard]] bool went_anywhere() const;
  /// What is kept is what the player meant, and not when they pressed: a jump comes at the same place at any running
  /// speed, and one that was held to its top is held to its new top. With the dials as they were, nothing changes.
  [[nodiscard]] Future redrawn(const Playthrough& playthrough) const;

private:
  /// Those of the `last` moment stay held.
  [[nodiscard]] Buttons buttons_for(std::size_t moment, std::size_t last, State& state) const;
  [[nodiscard]] std::size_t moment_after(std::size_t moment, const State& state) const;
  [[nodiscard]] std::size_t last_moment_of_hope() const;

  std::vector<Moment> moments_;
};

} // namespace hangtime

// The recent past, one state a tick.
#pragma once

#include "formats/dials.hpp"
#include "hangtime/state.hpp"

#include <vector>

namespace hangtime {

struct Moment {
  /// `state.held` is the buttons of the tick that led here.
  State state;
  Events events{};
  /// The tick did not start from the moment before: the player was placed or restarted in between.
  bool after_cut = false;
  /// How the dials stood in that tick.
  DialSetting dials{};
};

/// A ring of fixed size, so that adding never allocates. Moment 0 is the oldest.
class History {
public:
  /// More than 60 s at the highest tick rate.
  static constexpr std::size_t capacity = 65'536;

  [[nodiscard]] std::size_t size() const { return size_; }
  Moment& operator[](std::size_t index) { return ring_[(oldest_ + index) % capacity]; }
  const Moment& operator[](std::size_t index) const { return ring_[(oldest_ + index) % capacity]; }

  void keep_first(std::size_t count) { size_ = count; }
  void add(const Moment& moment) {
    if (size_ == capacity) {
      ++oldest_;
      --size_;
    }
    (*this)[size_++] = moment;
  }

private:
  std::vector<Moment> ring_ = std::vector<Moment>(capacity);
  std::size_t oldest_ = 0;
  std::size_t size_ = 0;
};

} // namespace hangtime

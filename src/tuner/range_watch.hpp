// The safe range of the slider in hand, worked out on a thread of its own.
#pragma once

#include "analysis/range.hpp"
#include "tuner/level_watch.hpp"

#include <future>

namespace hangtime {

class RangeWatch {
public:
  struct Answer {
    std::optional<SafeRange> range{};
    bool is_final = false;
    /// Of the levels that `range` counts through.
    std::vector<std::string> names{};
  };

  RangeWatch(const Gameplay& gameplay, LevelWatch& levels) : gameplay_(gameplay), levels_(levels) {}
  ~RangeWatch() { stop_ = true; }
  RangeWatch(const RangeWatch&) = delete;
  RangeWatch& operator=(const RangeWatch&) = delete;

  /// Begins again if anything but this key's own value has changed. Returns whether there is news to show.
  bool update(const Tunable* key);
  [[nodiscard]] const Tunable* key() const { return problem_.key; }
  [[nodiscard]] const Answer& answer() const { return shown_; }

private:
  bool take_news();
  void begin(RangeProblem problem, std::vector<std::string> names);

  const Gameplay& gameplay_;
  LevelWatch& levels_;
  RangeProblem problem_;
  int revision_ = -1;
  std::vector<SharedLevel> files_;
  /// Once the present level has been seen broken, the range is of that level alone.
  bool only_this_level_ = false;
  Answer shown_;
  std::mutex mutex_;
  /// The worker's latest.
  Answer answer_;
  std::atomic<bool> stop_{false};
  std::atomic<bool> news_{false};
  /// Last, so that it is waited for first.
  std::future<void> work_;
};

} // namespace hangtime

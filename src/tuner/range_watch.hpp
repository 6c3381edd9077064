// The safe range of the slider in hand, worked out in the background.
#pragma once

#include "analysis/range.hpp"
#include "tuner/level_watch.hpp"

#include <mutex>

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

  /// Begins again if anything but this key's own value has changed. Returns whether there is news to show.
  bool update(const Tunable* key);
  [[nodiscard]] const Tunable* key() const { return problem_.key; }
  [[nodiscard]] const Answer& answer() const { return shown_; }

private:
  /// Where the worker leaves its latest.
  struct Mailbox {
    std::mutex mutex;
    std::optional<Answer> news;
  };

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
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
  Worker worker_;
};

} // namespace hangtime

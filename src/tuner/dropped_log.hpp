// A log of another game's character that was dropped on the window: the tuning is fitted to it, and its jump is kept
// to tune against.
#pragma once

#include "analysis/worker.hpp"
#include "fit/fit.hpp"
#include "tuner/edits.hpp"

#include <mutex>

namespace hangtime {

class DroppedLog {
public:
  DroppedLog(const LiveFiles& files, Edits& edits, Notices& notices)
      : files_(files), edits_(edits), notices_(notices) {}

  /// Begins to fit it, beside the game. What is wrong with it becomes a notice.
  void take(const Source& source);
  /// Takes up a fit that has ended, as one step to undo. Returns whether there was one.
  bool follow();
  [[nodiscard]] bool is_there() const { return fit_.has_value(); }
  /// Its highest jump, from the take-off; empty if there is none.
  [[nodiscard]] std::span<const Vec2> arc() const { return fit_ ? fit_->arc : std::span<const Vec2>{}; }
  /// What the fit found, and buttons to fit it again or to forget it.
  void lay_out_report();

private:
  /// Where the worker leaves one or the other.
  struct Mailbox {
    std::mutex mutex;
    std::optional<Fit> fit;
    std::string refusal;
  };

  const LiveFiles& files_;
  Edits& edits_;
  Notices& notices_;
  std::optional<Source> source_;
  std::optional<Fit> fit_;
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
  Worker worker_;
};

} // namespace hangtime

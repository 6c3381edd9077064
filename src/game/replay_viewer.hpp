// Shows a recording in the window.
#pragma once

#include "game/fixed_step.hpp"
#include "game/loop.hpp"
#include "game/presenter.hpp"
#include "playthrough/replay.hpp"

namespace hangtime {

class ReplayViewer final : public App {
public:
  ReplayViewer(Context& context, const Replay& recording);

  void handle(const SDL_Event& event) override;
  bool update(double seconds) override;
  void draw() override;
  [[nodiscard]] bool is_over() const override { return over_; }
  [[nodiscard]] std::optional<std::int64_t> first_difference() const { return replay_.first_difference(); }

private:
  Context& context_;
  const Replay& recording_;
  Replay replay_;
  Playthrough playthrough_;
  Presenter presenter_;
  FixedStep clock_;
  bool paused_ = false;
  /// How long ago it ended.
  std::optional<double> ended_;
  bool over_ = false;
};

} // namespace hangtime

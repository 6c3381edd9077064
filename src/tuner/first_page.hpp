// What the Physics tab opens on: how it feels, eight sliders in plain words, and a switch for each feature.
#pragma once

#include "analysis/feels.hpp"
#include "tuner/slider_rows.hpp"

namespace hangtime {

class FirstPage {
public:
  FirstPage(const Context& context, const LiveFiles& files, Edits& edits, SliderRows& rows)
      : context_(context), files_(files), edits_(edits), rows_(rows) {}

  void lay_out();
  void show_basics() { complaint_ = nullptr; }
  [[nodiscard]] bool shows_basics() const { return complaint_ == nullptr; }

private:
  struct Step {
    Tuning before;
    Tuning after;
  };

  void lay_out_complaints();
  void lay_out_basics();
  void lay_out_remedy();
  void lay_out_outcome(const Step& step) const;

  const Context& context_;
  const LiveFiles& files_;
  Edits& edits_;
  SliderRows& rows_;
  /// While one is chosen, its remedy takes the place of the basics.
  const Complaint* complaint_ = nullptr;
  std::optional<Step> last_step_;
};

} // namespace hangtime

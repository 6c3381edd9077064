// The sliders, with presets, saving and undo above them and help below.
#pragma once

#include "tuner/edits.hpp"

namespace hangtime {

class PhysicsTab {
public:
  PhysicsTab(Edits& edits, const LiveFiles& files, const Catalogue& catalogue)
      : edits_(edits), files_(files), catalogue_(catalogue) {}

  void lay_out(float zoom);

private:
  void preset_row(float zoom);
  void save_as_popup(float zoom);
  void action_row();
  void tunable_list(float zoom);
  void tunable_row(const Tunable& tunable, float zoom);
  void conflict_row(const Tunable& tunable);
  void help_box() const;

  Edits& edits_;
  const LiveFiles& files_;
  const Catalogue& catalogue_;
  std::array<char, 64> search_{};
  std::array<char, 48> preset_name_{};
  const Tunable* pointed_at_ = nullptr;
};

} // namespace hangtime

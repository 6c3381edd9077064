// The sliders, with presets, saving and undo above them and help below.
#pragma once

#include "tuner/key_row.hpp"
#include "tuner/range_watch.hpp"

namespace hangtime {

class PhysicsTab {
public:
  PhysicsTab(Edits& edits, const LiveFiles& files, const Catalogue& catalogue, Notices& notices,
             const RangeWatch& ranges)
      : edits_(edits), files_(files), catalogue_(catalogue), notices_(notices), ranges_(ranges) {}

  void lay_out(float zoom);
  /// The slider that was last held; null before any.
  [[nodiscard]] const Tunable* in_hand() const { return in_hand_; }

private:
  void preset_row(float zoom);
  void save_as_popup(float zoom);
  void file_popup(float zoom);
  void action_row();
  void tunable_list(float zoom);
  void tunable_row(const Tunable& tunable, float zoom);
  void start_typing(const Tunable& tunable);
  void typing_box(const Tunable& tunable);
  void conflict_row(const Tunable& tunable);
  void help_box() const;
  [[nodiscard]] KeyRow row_of(const Tunable& tunable) const;

  Edits& edits_;
  const LiveFiles& files_;
  const Catalogue& catalogue_;
  Notices& notices_;
  const RangeWatch& ranges_;
  const Tunable* in_hand_ = nullptr;
  const Tunable* typing_for_ = nullptr;
  bool typing_began_ = false;
  std::array<char, 48> typed_{};
  std::array<char, 64> search_{};
  std::array<char, 48> preset_name_{};
  const Tunable* pointed_at_ = nullptr;
};

} // namespace hangtime

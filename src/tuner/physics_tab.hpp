// Presets, saving and undo, then the first page or the list of keys, then the help and the other tools.
#pragma once

#include "tuner/first_page.hpp"
#include "tuner/key_list.hpp"
#include "tuner/tool_row.hpp"

namespace hangtime {

class PhysicsTab {
public:
  PhysicsTab(Context& context, Gameplay& gameplay, Edits& edits, const RangeWatch& ranges, DroppedLog& log)
      : edits_(edits), files_(gameplay.files()), catalogue_(context.catalogue), notices_(context.notices),
        rows_(context, files_, edits, ranges), first_page_(context, files_, edits, rows_),
        key_list_(gameplay, edits, rows_), tools_(context, gameplay, log) {}

  void lay_out(float zoom);
  [[nodiscard]] const Tunable* in_hand() const { return rows_.in_hand(); }

private:
  void preset_row(float zoom);
  void save_as_popup(float zoom);
  void action_row();
  void say_changes(std::string_view what, const Tuning& before);
  void page_row(float zoom);

  Edits& edits_;
  const LiveFiles& files_;
  const Catalogue& catalogue_;
  Notices& notices_;
  SliderRows rows_;
  FirstPage first_page_;
  KeyList key_list_;
  ToolRow tools_;
  bool shows_keys_ = false;
  const Tunable* in_conflict_ = nullptr;
  std::array<char, 64> search_{};
  std::array<char, 48> preset_name_{};
};

} // namespace hangtime

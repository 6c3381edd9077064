// Every key, by section, or those that a search finds.
#pragma once

#include "tuner/slider_rows.hpp"

#include <set>

namespace hangtime {

class KeyList {
public:
  KeyList(const Gameplay& gameplay, const Edits& edits, SliderRows& rows)
      : gameplay_(gameplay), edits_(edits), rows_(rows) {}

  void lay_out(const std::string& search);
  /// What the key lacks to have any effect, in the other keys or in the level; empty if it lacks nothing.
  std::string_view unmet_need(const Tunable& tunable);

private:
  const Gameplay& gameplay_;
  const Edits& edits_;
  SliderRows& rows_;
  std::optional<std::string> searched_for_;
  std::vector<const Tunable*> found_;
  SharedLevel surveyed_;
  /// The starts of the keys for which that level has something to act on.
  std::set<std::string_view> in_level_;
};

} // namespace hangtime

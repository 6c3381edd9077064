// What a link must say for someone else to feel the same thing.
#pragma once

#include "game/gameplay.hpp"

namespace hangtime::web {

struct Link {
  /// Options of `hangtime play`, as names and values. They count on the game's files being as shipped.
  std::vector<std::pair<std::string, std::string>> options;
  /// The level itself, unless the options name it.
  std::string level_text;
};

/// `level_is_as_shipped` is of its file; unsaved strokes are seen here.
Link link_to(const Gameplay& gameplay, const Catalogue& shipped, bool level_is_as_shipped);

} // namespace hangtime::web

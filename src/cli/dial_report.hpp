// `solve --dials`: which settings of a level's dials win.
#pragma once

#include "playthrough/playthrough.hpp"

#include <filesystem>
#include <string>

namespace hangtime {

struct DialReportOptions {
  bool json = false;
  /// For each setting. The search with turns has as long as all of them together.
  double timeout = 60;
  /// Where to save the kindest way through as a recording, if anywhere.
  std::filesystem::path output{};
  /// Only the first way that is found, as for a room among a game's other levels.
  bool brief = false;
};

/// Prints each line as soon as it is known. Returns whether the level can be won.
bool report_dials(const std::string& name, const SharedLevel& file, const Physics& at_rest,
                  const DialReportOptions& options);

} // namespace hangtime

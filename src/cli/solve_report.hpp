// What `solve` has to say about one level.
#pragma once

#include "analysis/slack.hpp"
#include "analysis/solve.hpp"
#include "playthrough/playthrough.hpp"

#include <utility>

namespace hangtime {

struct SolveReport {
  std::string name;
  SharedLevel file;
  Physics physics;
  Solution solution{};
  double search_seconds = 0;
  bool timed_out = false;
  std::optional<Press> tightest{};
  /// Where each gem is and whether a route to it was found, if that was asked.
  std::vector<std::pair<Vec2, bool>> gems{};

  [[nodiscard]] bool all_found() const;
  [[nodiscard]] std::string json() const;
  [[nodiscard]] std::string text() const;
  void save_plot(const std::filesystem::path& art_folder, const std::filesystem::path& output) const;
};

} // namespace hangtime

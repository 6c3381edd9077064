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
  std::optional<Slack> slack{};
  /// Where each gem is and how the search for it ended, if that was asked.
  std::vector<std::pair<Vec2, Solution>> gems{};

  [[nodiscard]] bool all_found() const;
  [[nodiscard]] std::string json() const;
  [[nodiscard]] std::string text() const;
  void save_plot(const std::filesystem::path& art_folder, const std::filesystem::path& output) const;
};

} // namespace hangtime

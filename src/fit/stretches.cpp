#include "fit/stretches.hpp"

#include "fit/shape.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr std::string_view step_or_pit = "the floor changes height, as at a step, a slope or a pit";
constexpr std::string_view wall = "the character is stopped, as by a wall";
constexpr std::string_view slightly_off =
    "the movement is a little off, as when the character brushes a wall or a step";

/// The log's movement and the physics', along one axis, in the window that starts at each row.
class Windows {
public:
  Windows(const MovementLog& log, const FlatRun& run, Axis axis)
      : log_(log), run_(run), axis_(axis), span_(window_of(log)) {
    for (std::size_t row = 0; row < count(); ++row) fastest_ = std::max(fastest_, std::abs(ours(row)));
  }

  [[nodiscard]] std::size_t count() const { return run_.size() - span_; }

  /// How far off the physics usually is while its speed changes, which is where a poor fit shows.
  [[nodiscard]] double usual_miss() const {
    std::vector<double> misses{0};
    for (std::size_t row = span_; row < count(); ++row) {
      if (std::abs(ours(row) - ours(row - span_)) > 0.01 * fastest_) misses.push_back(miss(row));
    }
    return quantile(misses, 0.3);
  }

  /// The runs of windows that miss by more than chance and a slack. Runs that are close are joined.
  [[nodiscard]] std::vector<Stretch> disagreements(double most_slack) const {
    std::vector<Stretch> runs;
    for (std::size_t row = 0; row < count(); ++row) {
      // Even a gentle slope shows while the physics stands on its floor.
      const bool stands = axis_ == Axis::y && run_[row].y == 0 && run_[row + span_].y == 0;
      if (miss(row) <= chance() + (stands ? 0 : std::min(0.06 * fastest_, most_slack))) continue;
      if (runs.empty() || row > runs.back().last + 2 * span_) runs.push_back({row, row});
      runs.back().last = row;
    }
    return runs;
  }

  /// Empty if the physics merely fits these windows badly. That is an error to report, and no reason to drop them.
  [[nodiscard]] std::string_view cause_of(Stretch rows) const {
    bool is_stopped = false;
    bool is_gross = false;
    for (std::size_t row = rows.first; row <= rows.last; ++row) {
      const bool is_still = std::abs(theirs(row)) < chance() / 2;
      is_stopped = is_stopped || (is_still && miss(row) > chance() + 0.3 * fastest_);
      is_gross = is_gross || miss(row) > chance() + 0.55 * fastest_;
    }
    if (rows.first == 0 && std::abs(theirs(0)) > chance() && miss(0) > chance() + 0.15 * fastest_)
      return "the log begins in the middle of a move";
    if (axis_ == Axis::y && changes_floor(rows)) return step_or_pit;
    if (axis_ == Axis::x && is_stopped) return wall;
    return is_gross ? "the buttons do not explain the movement, as at a spring or a respawn" : "";
  }

private:
  [[nodiscard]] double ours(std::size_t row) const { return along(axis_, run_[row + span_] - run_[row]); }
  [[nodiscard]] double theirs(std::size_t row) const {
    return along(axis_, log_.rows[row + span_].position - log_.rows[row].position);
  }
  [[nodiscard]] double miss(std::size_t row) const { return std::abs(ours(row) - theirs(row)); }
  [[nodiscard]] double chance() const { return 6 * log_.noise + 0.4; }

  /// Compares the log's height before and after, at rows where the physics is on its floor.
  [[nodiscard]] bool changes_floor(Stretch rows) const {
    std::size_t before = rows.first;
    std::size_t after = rows.last + span_;
    while (before > 0 && run_[before].y != 0) --before;
    while (after + 1 < run_.size() && run_[after].y != 0) ++after;
    const double ours = run_[after].y - run_[before].y;
    return std::abs(log_.rows[after].position.y - log_.rows[before].position.y - ours) > chance() + 1;
  }

  const MovementLog& log_;
  const FlatRun& run_;
  Axis axis_;
  std::size_t span_;
  double fastest_ = 0;
};

} // namespace

std::vector<Fit::LeftOut> walls_in(const MovementLog& log) {
  std::vector<Fit::LeftOut> found;
  for (std::size_t row = 0; row < log.rows.size(); ++row) {
    if (!log.rows[row].is_at_wall) continue;
    if (row == 0 || !log.rows[row - 1].is_at_wall) found.push_back({{row - std::min<std::size_t>(row, 1), row}, wall});
    found.back().rows.last = row;
  }
  return found;
}

std::vector<Fit::LeftOut> ceilings_in(const MovementLog& log) {
  std::vector<Fit::LeftOut> found;
  for (const Hop& hop : hops_in(log)) {
    const std::size_t last = std::min(hop.landing + window_of(log), log.rows.size() - 1);
    if (log.rows[hop.apex].hits_ceiling) found.push_back({{hop.apex, last}, "the rise stops dead, as at a ceiling"});
  }
  return found;
}

std::vector<Fit::LeftOut> obstacles_in(const MovementLog& log, const FlatRun& run, Axis axis) {
  const auto shows_terrain = [&](const Windows& windows) {
    const std::vector<Stretch> runs = windows.disagreements(tile_size);
    return std::any_of(runs.begin(), runs.end(), [&](Stretch rows) {
      return windows.cause_of(rows) == step_or_pit || windows.cause_of(rows) == wall;
    });
  };
  // Where there are walls or steps, the character brushes some of them too, which changes its movement only a little.
  const std::vector<Fit::LeftOut> walls = walls_in(log);
  const bool has_terrain = !walls.empty() || shows_terrain({log, run, Axis::x}) || shows_terrain({log, run, Axis::y});
  const Windows windows{log, run, axis};
  const bool is_strict = has_terrain && windows.usual_miss() < 1 + 2 * log.noise;
  std::vector<Fit::LeftOut> found = axis == Axis::x ? walls : ceilings_in(log);
  for (const Stretch rows : windows.disagreements(is_strict ? 3 * windows.usual_miss() : tile_size)) {
    std::string_view why = windows.cause_of(rows);
    if (why.empty() && is_strict) why = slightly_off;
    if (!why.empty()) found.push_back({{rows.first, rows.last + window_of(log)}, why});
  }
  return found;
}

std::vector<Fit::LeftOut> joined(std::vector<Fit::LeftOut> all) {
  std::stable_sort(all.begin(), all.end(),
                   [](const auto& one, const auto& other) { return one.rows.first < other.rows.first; });
  std::vector<Fit::LeftOut> apart;
  for (const Fit::LeftOut& it : all) {
    if (apart.empty() || it.rows.first > apart.back().rows.last + 1) apart.push_back(it);
    apart.back().rows.last = std::max(apart.back().rows.last, it.rows.last);
    if (apart.back().why == slightly_off) apart.back().why = it.why;
  }
  return apart;
}

std::vector<Stretch> usable_stretches(const MovementLog& log, const std::vector<Fit::LeftOut>& left_out) {
  std::vector<bool> is_usable(log.rows.size(), true);
  for (const Fit::LeftOut& it : left_out) {
    for (std::size_t row = it.rows.first; row <= it.rows.last; ++row) is_usable[row] = false;
  }
  std::vector<Stretch> stretches;
  for (std::size_t row = 0; row < log.rows.size(); ++row) {
    if (!is_usable[row]) continue;
    if (row == 0 || !is_usable[row - 1]) stretches.push_back({row, row});
    stretches.back().last = row;
  }
  std::erase_if(stretches, [&](Stretch it) { return it.last - it.first < window_of(log); });
  return stretches;
}

} // namespace hangtime

// One go at a level against the clock and the ghost of the best run.
#pragma once

#include "game/profile.hpp"
#include "playthrough/playthrough.hpp"

namespace hangtime {

/// From best to worst. A run has the worst that held at any moment of it.
enum class Category {
  /// The physics that the game comes with, and no assists.
  standard,
  /// Its time is kept apart.
  changed,
  /// Rewound, moved, edited or played by the computer: nothing is kept.
  practice,
};

/// Leaves out what cannot change a time, and keys at their built-in value, so a new key changes nothing.
std::string fingerprint_of(const Tuning& tuning);
/// Of config/physics.json as it comes, and as it came: an upgrade leaves the user's copy as it is. A user's edits of
/// that file must not make standard times.
inline constexpr auto standard_fingerprints = std::to_array<std::string_view>({"ca19736e944e5736", "93df9608fae9171e"});

struct Result {
  double seconds = 0;
  int deaths = 0;
  std::size_t gems = 0;
  Category category = Category::standard;
  bool is_new_best = false;
};

class TimeTrial {
public:
  TimeTrial();
  void start(const Playthrough& playthrough, Category category, const InputScript& ghost_input);
  void lower_category(Category category);
  /// Call after each tick.
  void follow(const Playthrough& playthrough, Events events);
  /// Call once the goal is reached. Changes `record` as far as the category allows.
  void enter_result(const Playthrough& playthrough, LevelRecord& record);

  [[nodiscard]] const Result& result() const { return result_; }
  [[nodiscard]] std::optional<State> ghost(double alpha) const;

private:
  Result result_;
  InputScript input_;
  InputScript ghost_input_;
  std::size_t ghost_hold_ = 0;
  State ghost_before_;
  State ghost_;
};

/// Each edit of a level has a record of its own, because times and gems hold only where they were won.
std::string record_name(const std::filesystem::path& path, const LevelFile& file);
LevelRecord record_named(const Progress& progress, const std::string& name);

} // namespace hangtime

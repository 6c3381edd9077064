// One go at a level against the clock and the ghost of the best run.
#pragma once

#include "game/game_file.hpp"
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
  /// The best that this run beat or missed; 0 if there was none.
  double best_before = 0;
  std::size_t new_gems = 0;
};

class TimeTrial {
public:
  TimeTrial();
  void start(const Playthrough& playthrough, Category category, const LevelRecord& record);
  void lower_category(Category category);
  /// For a run that its buttons alone would not make again.
  void leave_no_ghost() { leaves_ghost_ = false; }
  /// Call after each tick. The clock and the ghost set off at the first button.
  void follow(const Playthrough& playthrough, Events events);
  /// Call once the goal is reached. Changes `record` as far as the category allows.
  void enter_result(const Playthrough& playthrough, LevelRecord& record);

  [[nodiscard]] const Result& result() const { return result_; }
  [[nodiscard]] std::optional<State> ghost(double alpha) const;
  [[nodiscard]] const Tuning& ghost_tuning() const { return ghost_physics_.tuning(); }

private:
  void step_ghost(const Playthrough& playthrough, Buttons buttons);

  Result result_;
  bool has_begun_ = false;
  bool leaves_ghost_ = true;
  InputScript input_;
  std::vector<DialTurn> turns_;
  std::int64_t ticks_ = 0;

  InputScript ghost_input_;
  std::vector<DialTurn> ghost_turns_;
  std::size_t ghost_turn_ = 0;
  std::int64_t ghost_ticks_ = 0;
  Physics ghost_physics_;
  std::size_t ghost_hold_ = 0;
  State ghost_before_;
  State ghost_;
};

inline bool beats_par(double seconds, const LevelFile& file) { return seconds > 0 && seconds <= file.par; }

/// Each edit of a level has a record of its own, because times and gems hold only where they were won.
std::string record_name(const std::filesystem::path& path, const LevelFile& file);
/// In a user's game, so has each edit of the physics file. No file's name has a slash, so none of these is one of
/// those.
std::string record_name(const GameFile& game, const GameLevel& level, const LevelFile& file, const Tuning& physics);
/// In any version of the level, finished or not.
bool has_record(const Progress& progress, const std::string& name);
LevelRecord record_named(const Progress& progress, const std::string& name);
/// The best time, the most gems and any finish of the level's other versions.
LevelRecord earlier_record(const Progress& progress, const std::string& name);

} // namespace hangtime

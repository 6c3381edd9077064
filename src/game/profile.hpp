// A player's settings and progress.
#pragma once

#include "formats/dials.hpp"
#include "formats/input_script.hpp"
#include "formats/notation.hpp"
#include "platform/bindings.hpp"

#include <map>
#include <set>

namespace hangtime {

/// Volumes and speed are in tenths.
struct Preferences {
  int sound_volume = 8;
  int music_volume = 5;
  bool full_screen = false;
  bool shake = true;
  bool ghost = true;
  int game_speed = 10;
  bool extra_air_jump = false;
  bool no_death = false;
  Bindings bindings;
  /// Of the user's own game. They have chosen none while the style is `as_written`.
  ShownUnits units;

  [[nodiscard]] bool any_assist() const { return game_speed != 10 || extra_air_jump || no_death; }
};

/// The dials were set so, after this many ticks of a run.
struct DialTurn {
  std::int64_t tick = 0;
  DialSetting to{};
  friend bool operator==(const DialTurn&, const DialTurn&) = default;
};

struct LevelRecord {
  bool finished = false;
  std::set<std::size_t> gems;
  /// Seconds; 0 for none.
  double best = 0;
  /// The best with changed physics or assists.
  double best_apart = 0;
  InputScript ghost;
  /// In all the runs that reached the goal.
  std::int64_t deaths = 0;
  std::vector<DialTurn> ghost_turns{};
  friend bool operator==(const LevelRecord&, const LevelRecord&) = default;
};

/// By `record_name`.
using Progress = std::map<std::string, LevelRecord>;

inline constexpr int profile_version = 1;

/// The readers throw `FileError`.
Preferences read_preferences(Source source);
std::string preferences_text(const Preferences& preferences);
Progress read_progress(Source source);
std::string progress_text(const Progress& progress);

// Another running game may have saved `theirs` since this one, which now has `ours`, last saw `base`.
/// Their settings, with each that we changed laid over them.
Preferences merged(const Preferences& base, const Preferences& ours, Preferences theirs);
/// Our records, with the best of each that they changed.
Progress merged(const Progress& base, Progress ours, const Progress& theirs);

} // namespace hangtime

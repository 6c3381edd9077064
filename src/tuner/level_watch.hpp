// Which levels can still be finished, kept up to date as the physics and the levels change.
#pragma once

#include "analysis/background_solver.hpp"
#include "game/gameplay.hpp"

#include <utility>

namespace hangtime {

class LevelWatch {
public:
  struct Entry {
    WatchedFile watched;
    /// Its `identity_of`.
    std::filesystem::path identity;
    /// Null while the file cannot be read.
    SharedLevel file;
    /// Null while it is being searched.
    std::shared_ptr<const Solution> answer{};
    /// Not one of the game's, or opened with --start. Such a level stays while it has unsaved strokes, and the last one
    /// that was played stays too.
    bool is_other = false;
    LevelChoice choice{};
    bool is_unsaved = false;
  };

  explicit LevelWatch(const Gameplay& gameplay, std::size_t most_states_a_level = BackgroundSolver::usual_states);

  /// Call after anything that may have changed the physics, and before the entries are shown.
  /// Returns whether an entry changed.
  bool update(double seconds);

  /// Routes that were found elsewhere, to try at the next change.
  void set_hints(std::map<SharedLevel, std::vector<Route>> hints) { hints_ = std::move(hints); }

  /// Whether to find everywhere that the player can reach in the level being played, which takes a while.
  void set_explores(bool explores) {
    if (std::exchange(explores_, explores) != explores) requested_.reset();
  }

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// The level being played.
  [[nodiscard]] std::size_t current() const { return current_; }
  /// Of that level's route, once it is known.
  [[nodiscard]] const std::optional<Slack>& slack() const { return slack_; }
  /// Everywhere that the player can reach in it; null until that is known.
  [[nodiscard]] const Solution* reach() const { return reach_.get(); }

private:
  /// Adds an entry if there is none.
  std::size_t index_of(const std::filesystem::path& path, const LevelChoice& choice);
  void take_games_levels();
  void take_open_levels();
  void request();

  const Gameplay& gameplay_;
  std::vector<Entry> entries_;
  /// The last level of those that was played.
  std::filesystem::path last_other_;
  std::size_t current_ = 0;
  BackgroundSolver solver_;
  std::optional<Slack> slack_;
  std::shared_ptr<const Solution> reach_;
  bool explores_ = false;
  std::map<SharedLevel, std::vector<Route>> hints_;
  double now_ = 0;
  int game_revision_ = -1;
  /// The entry whose file was looked at last.
  std::size_t polled_ = 0;
  /// What the last request was for.
  std::optional<std::pair<int, Tuning>> requested_;
};

} // namespace hangtime

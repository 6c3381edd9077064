// The game as it runs in a page: started by an address, and never quit.
#pragma once

#include "cli/play.hpp"
#include "game/replay_viewer.hpp"

namespace hangtime::web {

/// What a shared link adds to the options that it is launched with.
struct FromLink {
  /// The file of what the link's level changes in its physics, or empty.
  std::filesystem::path level_physics;
  bool level_wins = false;
};

/// `launch`, `open` and `watch` throw for a bad option or file, and then what was playing goes on.
class Page {
public:
  /// Beside the guide, the article gives the hints, what its sliders change is nobody's work, and each launch is free
  /// of the visitor's assists.
  explicit Page(bool in_guide);

  /// Starts afresh, as `hangtime play` would with these words.
  void launch(std::vector<std::string> words, const FromLink& link);
  /// A game, a level, a map, a physics file, a log, a recording, progress or settings.
  void open(const std::filesystem::path& file);
  void stop_watching();
  /// Shows what has changed behind the game's back, if one of its menus is up.
  void refresh_menu();
  void frame(double seconds);

  [[nodiscard]] Context& context() { return context_; }
  /// Only after a `launch` that went well.
  [[nodiscard]] Game& game() { return game_.value(); }
  /// Of all that has been played in this page.
  [[nodiscard]] Recorder& recorder() { return recorder_; }

private:
  void fit_to_screen();
  void watch(const std::filesystem::path& recording);

  bool in_guide_;
  Window window_;
  Context context_;
  Recorder recorder_;
  std::optional<TraceWriter> trace_;
  std::optional<Game> game_;
  std::optional<Replay> replay_;
  std::optional<ReplayViewer> viewer_;
};

/// A screen on which nothing moves is otherwise drawn only once.
void ask_for_redraw();

} // namespace hangtime::web

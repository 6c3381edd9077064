// The game as it runs in a page: started by an address, and never quit.
#pragma once

#include "cli/play.hpp"
#include "game/replay_viewer.hpp"

namespace hangtime::web {

/// `launch`, `open` and `watch` throw for a bad option or file, and then what was playing goes on.
class Page {
public:
  Page();

  /// Starts afresh, as `hangtime play` would with these words.
  void launch(std::vector<std::string> words);
  /// A level, a map, a physics file or a recording.
  void open(const std::filesystem::path& file);
  void frame(double seconds);

  [[nodiscard]] Context& context() { return context_; }
  /// Only after a `launch` that went well.
  [[nodiscard]] Game& game() { return game_.value(); }
  /// Of all that has been played in this page.
  [[nodiscard]] Recorder& recorder() { return recorder_; }

private:
  void watch(const std::filesystem::path& recording);
  void stop_watching();

  Window window_;
  Context context_;
  Recorder recorder_;
  std::optional<TraceWriter> trace_;
  std::optional<Game> game_;
  std::optional<Replay> replay_;
  std::optional<ReplayViewer> viewer_;
};

} // namespace hangtime::web

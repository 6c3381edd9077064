// Keeps a recording on disk while it is made, so that a kill or a crash loses only the last moments.
#pragma once

#include "playthrough/recorder.hpp"

#include <chrono>
#include <future>

namespace hangtime {

/// Each throws `FileError`.
class RecordingFile {
public:
  /// Writes at once: a name that cannot be written to is better found out now than after an hour's play.
  RecordingFile(Recorder& recorder, std::filesystem::path path);

  /// Call once a frame. Every so often it saves, on another thread so that no frame waits for the disk.
  void keep_up();
  /// Call when the run is over.
  void finish();

private:
  Recorder& recorder_;
  std::filesystem::path path_;
  /// It can be written only once, at the end.
  bool is_stream_;
  std::chrono::steady_clock::time_point saved_at_;
  std::future<void> saving_;
};

} // namespace hangtime

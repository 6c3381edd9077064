// Notices that a file was saved, by polling, which works on every system and with every editor.
#pragma once

#include "formats/system.hpp"

namespace hangtime {

class WatchedFile {
public:
  /// Make it before reading the file, so that no save falls in between.
  explicit WatchedFile(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Whether the file differs from the last call, or has come or gone. `now` is any steady time.
  bool changed(double now);

private:
  [[nodiscard]] std::size_t digest() const;

  std::filesystem::path path_;
  std::optional<FileStamp> stamp_;
  std::size_t digest_;
  std::optional<double> stamp_seen_at_;
};

} // namespace hangtime

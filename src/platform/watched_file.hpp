// Notices that a file was saved, by polling, which works on every system and with every editor.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace hangtime {

class WatchedFile {
public:
  /// Make it before reading the file, so that no save falls in between.
  explicit WatchedFile(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Whether the file differs from the last call, or has come or gone. `now` is any steady time.
  bool changed(double now);

private:
  struct Stamp {
    std::filesystem::file_time_type written;
    std::int64_t status_changed;
    std::int64_t size;
    std::uint64_t inode;
    bool operator==(const Stamp&) const = default;
  };

  [[nodiscard]] std::optional<Stamp> stamp() const;
  [[nodiscard]] std::size_t digest() const;

  std::filesystem::path path_;
  std::string name_;
  std::optional<Stamp> stamp_;
  std::size_t digest_;
  std::optional<double> stamp_seen_at_;
};

} // namespace hangtime

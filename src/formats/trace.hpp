// The trace: one CSV row for each tick.
#pragma once

#include "hangtime/state.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

namespace hangtime {

class TraceWriter {
public:
  /// To standard output, in the pixels of a game whose tiles are `their_tile` across.
  explicit TraceWriter(double their_tile = tile_size);
  /// Throws `FileError`.
  explicit TraceWriter(const std::filesystem::path& path);

  /// The first row is row 0, and brings the header with it.
  void write(const Player& player, Events events);
  /// Throws `FileError` if any row could not be written.
  void flush();

private:
  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  double scale_ = 1;
  std::int64_t row_ = 0;
};

} // namespace hangtime

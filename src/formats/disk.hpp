// Whole files in and out. Each throws `FileError`.
#pragma once

#include "formats/paths.hpp"
#include "formats/system.hpp"

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace hangtime {

inline constexpr std::size_t max_file_size = std::size_t{64} * 1024 * 1024;

std::string read_bytes(const std::filesystem::path& path);
std::string read_bytes(std::FILE* stream, const std::string& name);

/// Either the old file stays whole or the new one is whole. A symbolic link is written through.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// A file as it was at one moment, to undo a write with.
struct FileSnapshot {
  std::filesystem::path path;
  /// Nothing if there was no file.
  std::optional<std::string> bytes;

  static FileSnapshot of(const std::filesystem::path& path);
  /// Makes the file so again, and gives a snapshot of what that replaced.
  [[nodiscard]] FileSnapshot put_back() const;
};

/// Where a symbolic link leads, even if nothing is there yet.
std::filesystem::path behind_links(std::filesystem::path path);
/// The same for every path to one file.
std::filesystem::path identity_of(const std::filesystem::path& path);
bool is_pipe_or_device(const std::filesystem::path& path);

} // namespace hangtime

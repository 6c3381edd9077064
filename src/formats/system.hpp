// What each operating system does in its own way. The build picks system_posix.cpp or system_windows.cpp.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace hangtime {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

enum class Access { read, overwrite, create_new };
/// Null with `errno` set if it fails. Other programs may still write, rename or delete the file.
File open_file(const std::filesystem::path& path, Access access);
/// False with `errno` set if it fails.
bool flush_to_disk(std::FILE* file);
/// In one step, and so that it outlasts a power cut.
std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Differs after any save, unless two come within one step of the file system's clock.
struct FileStamp {
  std::int64_t written = 0;
  std::int64_t size = 0;
  /// These tell one file from another that was put in its place with its time kept.
  std::int64_t changed = 0;
  std::uint64_t identity = 0;
  bool operator==(const FileStamp&) const = default;
};
/// Nothing if the file is missing, and all zero for a pipe, a device or a folder. It follows links and opens nothing.
std::optional<FileStamp> stamp_of(const std::filesystem::path& path);

/// While it lives, any other program that wants one for the same folder waits. A folder that cannot be locked is not.
class FolderLock {
public:
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

  /// Whether one lives for this folder or file, in any program. It does not wait.
  static bool is_held(const std::filesystem::path& path);

private:
  std::intptr_t handle_;
};

enum class Encoding { utf8, utf16_little, utf16_big, windows_1252 };
/// Half of a UTF-16 pair becomes U+FFFD. The five bytes that Windows-1252 leaves out stand for themselves.
std::string to_utf8(std::string_view bytes, Encoding from);
std::string from_utf8(std::string_view text, Encoding to);

} // namespace hangtime

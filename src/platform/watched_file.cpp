#include "platform/watched_file.hpp"

#include <sys/stat.h>

#include <fstream>
#include <system_error>
#include <utility>

namespace hangtime {

WatchedFile::WatchedFile(std::filesystem::path path)
    : path_(std::move(path)), name_(path_.string()), stamp_(stamp()), digest_(digest()) {}

/// Follows links, so a save of the target or a new target both show.
std::optional<WatchedFile::Stamp> WatchedFile::stamp() const {
  struct stat status {};
  if (stat(name_.c_str(), &status) != 0) return std::nullopt;
  // A pipe can be read only once, so it must never look changed.
  if ((status.st_mode & S_IFMT) != S_IFREG) return Stamp{};
  std::error_code error;
  return Stamp{std::filesystem::last_write_time(path_, error), status.st_ctime, status.st_size, status.st_ino};
}

/// 0 for a file too large to read on every frame. Such a file is not saved twice in an instant.
std::size_t WatchedFile::digest() const {
  constexpr std::int64_t largest = 1 << 20;
  if (!stamp_ || stamp_->size == 0 || stamp_->size > largest) return 0;
  std::string bytes(stamp_->size, '\0');
  std::ifstream{path_, std::ios::binary}.read(bytes.data(), stamp_->size);
  return std::hash<std::string>{}(bytes);
}

bool WatchedFile::changed(double now) {
  const std::optional<Stamp> before = std::exchange(stamp_, stamp());
  if (stamp_ != before || !stamp_seen_at_) stamp_seen_at_ = now;
  // Two saves can share a timestamp, so for as long as one may last the contents are compared too.
  constexpr double coarsest_timestamp = 2;
  if (now - *stamp_seen_at_ > coarsest_timestamp) return false;
  const std::size_t old_digest = std::exchange(digest_, digest());
  return digest_ != old_digest || (digest_ == 0 && stamp_ != before);
}

} // namespace hangtime

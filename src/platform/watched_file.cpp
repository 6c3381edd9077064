#include "platform/watched_file.hpp"

#include <utility>

namespace hangtime {

WatchedFile::WatchedFile(std::filesystem::path path)
    : path_(std::move(path)), stamp_(stamp_of(path_)), digest_(digest()) {}

/// 0 for a file too large to read on every frame. Such a file is not saved twice in an instant.
std::size_t WatchedFile::digest() const {
  constexpr std::int64_t largest = 1 << 20;
  if (!stamp_ || stamp_->size == 0 || stamp_->size > largest) return 0;
  std::string bytes(stamp_->size, '\0');
  if (const File file = open_file(path_, Access::read))
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  return std::hash<std::string>{}(bytes);
}

bool WatchedFile::changed(double now) {
  const std::optional<FileStamp> before = std::exchange(stamp_, stamp_of(path_));
  if (stamp_ != before || !stamp_seen_at_) stamp_seen_at_ = now;
  // Two saves can share a timestamp, so for as long as one may last the contents are compared too.
  constexpr double coarsest_timestamp = 2;
  if (now - *stamp_seen_at_ > coarsest_timestamp) return false;
  const std::size_t old_digest = std::exchange(digest_, digest());
  return digest_ != old_digest || (digest_ == 0 && stamp_ != before);
}

} // namespace hangtime

#include "formats/disk.hpp"

#include "hangtime/problem.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <memory>
#include <random>
#include <system_error>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace hangtime {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string last_failure() { return std::generic_category().message(errno); }

[[noreturn]] void refuse_size(const std::string& name) {
  throw FileError(name, "the file is larger than the limit of 64 MB");
}

/// Returns why it failed, or nothing.
std::string write_new_file(const fs::path& path, std::string_view bytes, const char* mode) {
  const File file{std::fopen(path.string().c_str(), mode)};
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0) {
    return last_failure();
  }
#if __has_include(<unistd.h>)
  // Or a power cut could keep the rename and lose the contents.
  if (fsync(fileno(file.get())) != 0 && errno != EINVAL) return last_failure();
#endif
  return {};
}

/// Or a power cut could bring the old file back. Not every file system can, and the new one is in place either way.
void sync_folder([[maybe_unused]] const fs::path& folder) {
#if __has_include(<unistd.h>)
  const int handle = open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC);
  if (handle < 0) return;
  fsync(handle);
  close(handle);
#endif
}

std::string replace_file(const fs::path& target, const fs::file_status& old, std::string_view bytes) {
  const fs::path draft = target.parent_path() / fmt::format(".hangtime-{:08x}.tmp", std::random_device{}());
  std::string failure = write_new_file(draft, bytes, "wbx");
  std::error_code error;
  if (failure.empty()) {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    fs::rename(draft, target, error);
    if (error) failure = error.message();
  }
  if (!failure.empty()) fs::remove(draft, error);
  if (failure.empty()) sync_folder(target.parent_path());
  return failure;
}

} // namespace

std::string read_bytes(std::FILE* stream, const std::string& name) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
    if (bytes.size() + count > max_file_size) refuse_size(name);
    bytes.append(block.data(), count);
  }
  if (std::ferror(stream) != 0) throw FileError(name, "cannot read it: " + last_failure());
  return bytes;
}

std::string read_bytes(const fs::path& path) {
  std::error_code error;
  if (fs::is_directory(path, error)) throw FileError(path.string(), "this is a folder; expected a file");
  if (const auto size = fs::file_size(path, error); !error && size > max_file_size) refuse_size(path.string());
  const File file{std::fopen(path.string().c_str(), "rb")};
  if (!file) throw FileError(path.string(), "cannot open it: " + last_failure());
  return read_bytes(file.get(), path.string());
}

fs::path behind_links(fs::path path) {
  std::error_code error;
  for (int hops = 0; hops < 40 && fs::is_symlink(path, error); ++hops)
    path = path.parent_path() / fs::read_symlink(path, error);
  return path;
}

std::filesystem::path identity_of(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path plain = std::filesystem::weakly_canonical(path, error);
  return error ? path : plain;
}

bool is_pipe_or_device(const fs::path& path) {
  std::error_code error;
  return fs::is_other(path, error);
}

FolderLock::FolderLock([[maybe_unused]] const fs::path& folder) {
#if __has_include(<unistd.h>)
  handle_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (handle_ >= 0) flock(handle_, LOCK_EX);
#endif
}

FolderLock::~FolderLock() {
#if __has_include(<unistd.h>)
  if (handle_ >= 0) close(handle_);
#endif
}

void write_atomically(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  std::string failure;
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    // A pipe or a device must be written to, never replaced.
    failure = write_new_file(path, bytes, "wb");
  } else if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    failure = "the file is read-only";
  } else {
    failure = replace_file(behind_links(path), old, bytes);
  }
  if (!failure.empty()) throw FileError(path.string(), "cannot write it: " + failure);
}

} // namespace hangtime

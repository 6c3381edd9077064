#include "formats/disk.hpp"

#include "hangtime/problem.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <memory>
#include <random>
#include <system_error>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

std::string reason_for(std::error_code error) {
  return error == std::errc::device_or_resource_busy ? "another program has it open" : error.message();
}

std::string last_failure() { return reason_for({errno, std::generic_category()}); }

[[noreturn]] void refuse_size(const std::string& name) {
  throw FileError(name, "the file is larger than the limit of 64 MB");
}

/// Returns why it failed, or nothing.
std::string write_new_file(const fs::path& path, std::string_view bytes, Access access) {
  const File file = open_file(path, access);
  // Flushed, or a power cut could keep the rename and lose the contents.
  const bool written =
      file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && flush_to_disk(file.get());
  return written ? "" : last_failure();
}

std::string replace_file(const fs::path& target, const fs::file_status& old, std::string_view bytes) {
  const fs::path draft = target.parent_path() / fmt::format(".hangtime-{:08x}.tmp", std::random_device{}());
  std::string failure = write_new_file(draft, bytes, Access::create_new);
  std::error_code error;
  if (failure.empty()) {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    if (error = move_over(draft, target); error) failure = reason_for(error);
  }
  if (!failure.empty()) fs::remove(draft, error);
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
  if (fs::is_directory(path, error)) throw FileError(utf8_of(path), "this is a folder; expected a file");
  if (const auto size = fs::file_size(path, error); !error && size > max_file_size) refuse_size(utf8_of(path));
  const File file = open_file(path, Access::read);
  if (!file) throw FileError(utf8_of(path), "cannot open it: " + last_failure());
  return read_bytes(file.get(), utf8_of(path));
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

void write_atomically(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  std::string failure;
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    // A pipe or a device must be written to, never replaced.
    failure = write_new_file(path, bytes, Access::overwrite);
  } else if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    failure = "the file is read-only";
  } else {
    failure = replace_file(behind_links(path), old, bytes);
  }
  if (!failure.empty()) throw FileError(utf8_of(path), "cannot write it: " + failure);
}

FileSnapshot FileSnapshot::of(const fs::path& path) {
  std::error_code error;
  return {path, fs::exists(path, error) ? std::optional{read_bytes(path)} : std::nullopt};
}

FileSnapshot FileSnapshot::put_back() const {
  FileSnapshot replaced = of(path);
  std::error_code error;
  if (bytes) write_atomically(path, *bytes);
  if (!bytes) fs::remove(behind_links(path), error);
  if (error) throw FileError(utf8_of(path), "cannot remove it: " + reason_for(error));
  return replaced;
}

} // namespace hangtime

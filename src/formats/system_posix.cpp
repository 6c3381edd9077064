#include "formats/system.hpp"
#include "formats/text.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <stdexcept>

namespace hangtime {
namespace {

const char* iconv_name(Encoding encoding) {
  constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
  return names[static_cast<std::size_t>(encoding)];
}

/// What iconv cannot convert goes to `stand_in`, which removes it from the input and adds to the output.
template <class StandIn> std::string convert(std::string_view input, Encoding from, Encoding to, StandIn stand_in) {
  iconv_t converter = iconv_open(iconv_name(to), iconv_name(from));
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw std::runtime_error(std::string("this system's iconv cannot turn ") + iconv_name(from) + " into " +
                             iconv_name(to));
  std::string output;
  std::array<char, 4096> block{};
  while (!input.empty()) {
    char* in = const_cast<char*>(input.data());
    char* out = block.data();
    std::size_t in_left = input.size();
    std::size_t out_left = block.size();
    const bool stuck =
        iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) && errno != E2BIG;
    output.append(block.data(), out);
    input.remove_prefix(input.size() - in_left);
    if (stuck) stand_in(input, output);
  }
  iconv_close(converter);
  return output;
}

} // namespace

File open_file(const std::filesystem::path& path, Access access) {
  constexpr std::array modes{"rb", "wb", "wbx"};
  return File{std::fopen(path.c_str(), modes[static_cast<std::size_t>(access)])};
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL); }

std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  // Not every file system can sync a folder, and the new file is in place either way.
  if (const int folder = open((to.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
  return error;
}

std::optional<FileStamp> stamp_of(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  if (!S_ISREG(status.st_mode)) return FileStamp{};
  std::error_code error;
  return FileStamp{static_cast<std::int64_t>(std::filesystem::last_write_time(path, error).time_since_epoch().count()),
                   status.st_size, status.st_ctime, status.st_ino};
}

FolderLock::FolderLock(const std::filesystem::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (handle_ >= 0) flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

bool FolderLock::is_held(const std::filesystem::path& path) {
  const File file = open_file(path, Access::read);
  return file && flock(fileno(file.get()), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::string to_utf8(std::string_view bytes, Encoding from) {
  const std::size_t unit = from == Encoding::windows_1252 ? 1 : 2;
  return convert(bytes, from, Encoding::utf8, [&](std::string_view& input, std::string& output) {
    if (input.size() >= unit)
      append_character(output, unit == 1 ? static_cast<unsigned char>(input.front()) : replacement_character);
    input.remove_prefix(std::min(unit, input.size()));
  });
}

std::string from_utf8(std::string_view text, Encoding to) {
  return convert(text, Encoding::utf8, to, [](std::string_view& input, std::string& output) {
    output += static_cast<char>(take_character(input));
  });
}

} // namespace hangtime

#include "formats/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

namespace hangtime {
namespace {

constexpr UINT western_code_page = 1252;

int errno_for(DWORD failure) {
  switch (failure) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
  case ERROR_INVALID_NAME: return ENOENT;
  case ERROR_ACCESS_DENIED:
  case ERROR_WRITE_PROTECT: return EACCES;
  case ERROR_SHARING_VIOLATION: return EBUSY;
  case ERROR_FILE_EXISTS: return EEXIST;
  case ERROR_DISK_FULL: return ENOSPC;
  default: return EIO;
  }
}

/// An editor or a virus scanner holds a file for a moment, and nobody else may have it meanwhile.
template <class Attempt> bool with_patience(Attempt attempt, int tries, DWORD other_passing_failure = ERROR_SUCCESS) {
  while (!attempt()) {
    const DWORD failure = GetLastError();
    if (--tries == 0 || (failure != ERROR_SHARING_VIOLATION && failure != other_passing_failure)) return false;
    Sleep(25);
  }
  return true;
}

std::int64_t joined(DWORD high, DWORD low) { return (std::int64_t{high} << 32) | low; }

std::wstring widened(std::string_view bytes, UINT code_page) {
  const auto size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), 0);
  wide.resize(MultiByteToWideChar(code_page, 0, bytes.data(), size, wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view wide, UINT code_page) {
  std::string bytes(wide.size() * 3, 0);
  bytes.resize(WideCharToMultiByte(code_page, 0, wide.data(), static_cast<int>(wide.size()), bytes.data(),
                                   static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

void swap_bytes(std::wstring& wide) {
  for (wchar_t& unit : wide) unit = static_cast<wchar_t>((unit << 8) | (unit >> 8));
}

std::wstring mutex_name(const std::filesystem::path& path) {
  return L"hangtime-" + std::to_wstring(hash_value((path / "").lexically_normal()));
}

} // namespace

File open_file(const std::filesystem::path& path, Access access) {
  constexpr std::array<DWORD, 3> if_it_exists{OPEN_EXISTING, CREATE_ALWAYS, CREATE_NEW};
  const bool reading = access == Access::read;
  HANDLE handle = INVALID_HANDLE_VALUE;
  const auto open = [&] {
    handle = CreateFileW(path.c_str(), reading ? GENERIC_READ : GENERIC_WRITE,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                         if_it_exists[static_cast<std::size_t>(access)], FILE_ATTRIBUTE_NORMAL, nullptr);
    return handle != INVALID_HANDLE_VALUE;
  };
  if (!with_patience(open, 4)) {
    errno = errno_for(GetLastError());
    return nullptr;
  }
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), reading ? _O_RDONLY : _O_WRONLY);
  return File{_fdopen(descriptor, reading ? "rb" : "wb")};
}

bool flush_to_disk(std::FILE* file) {
  // A device or a pipe has no disk behind it.
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); // NOLINT(performance-no-int-to-ptr)
  return std::fflush(file) == 0 && (GetFileType(handle) != FILE_TYPE_DISK || _commit(_fileno(file)) == 0);
}

std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  const auto move = [&] {
    return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
  };
  // "Access denied" is also what Windows says of a file that is open.
  if (with_patience(move, 40, ERROR_ACCESS_DENIED)) return {};
  const DWORD failure = GetLastError();
  return {failure == ERROR_ACCESS_DENIED ? EBUSY : errno_for(failure), std::generic_category()};
}

std::optional<FileStamp> stamp_of(const std::filesystem::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA data{};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data) == 0) return std::nullopt;
  if ((data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return FileStamp{};
  if ((data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
    // Only a handle follows a link. One that asks for no access is in nobody's way.
    HANDLE target = CreateFileW(path.c_str(), 0, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    BY_HANDLE_FILE_INFORMATION behind{};
    const bool is_there = GetFileInformationByHandle(target, &behind) != 0;
    CloseHandle(target);
    if (!is_there) return std::nullopt;
    data = {0, behind.ftCreationTime, {}, behind.ftLastWriteTime, behind.nFileSizeHigh, behind.nFileSizeLow};
  }
  return FileStamp{joined(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime),
                   joined(data.nFileSizeHigh, data.nFileSizeLow),
                   joined(data.ftCreationTime.dwHighDateTime, data.ftCreationTime.dwLowDateTime)};
}

/// Windows cannot lock a folder, so this is a mutex that is named for it.
FolderLock::FolderLock(const std::filesystem::path& folder) {
  HANDLE mutex = CreateMutexW(nullptr, FALSE, mutex_name(folder).c_str());
  if (mutex != nullptr) WaitForSingleObject(mutex, INFINITE);
  handle_ = reinterpret_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
  const auto mutex = reinterpret_cast<HANDLE>(handle_); // NOLINT(performance-no-int-to-ptr)
  if (mutex == nullptr) return;
  ReleaseMutex(mutex);
  CloseHandle(mutex);
}

bool FolderLock::is_held(const std::filesystem::path& path) {
  HANDLE mutex = OpenMutexW(SYNCHRONIZE, FALSE, mutex_name(path).c_str());
  if (mutex != nullptr) CloseHandle(mutex);
  return mutex != nullptr;
}

std::string to_utf8(std::string_view bytes, Encoding from) {
  if (from == Encoding::windows_1252) return narrowed(widened(bytes, western_code_page), CP_UTF8);
  std::wstring wide(bytes.size() / 2, 0);
  std::memcpy(wide.data(), bytes.data(), wide.size() * 2);
  if (from == Encoding::utf16_big) swap_bytes(wide);
  return narrowed(wide, CP_UTF8);
}

std::string from_utf8(std::string_view text, Encoding to) {
  std::wstring wide = widened(text, CP_UTF8);
  if (to == Encoding::windows_1252) return narrowed(wide, western_code_page);
  if (to == Encoding::utf16_big) swap_bytes(wide);
  return {reinterpret_cast<const char*>(wide.data()), wide.size() * 2};
}

} // namespace hangtime

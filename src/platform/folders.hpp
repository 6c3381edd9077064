// Where the program's own files are, whatever the working directory.
#pragma once

#include <filesystem>
#include <string>

namespace hangtime {

struct DataFolder {
  /// It holds assets/ and config/.
  std::filesystem::path path;
  /// Otherwise it is a checkout.
  bool is_installed = true;
};

/// The one that HANGTIME_DATA names, or else the one beside the program. It may not exist.
DataFolder data_folder();

/// Where the user's own files are kept; empty if the system gives no such place.
std::filesystem::path user_folder();

/// A message as the user should read it. A page's folders are only in its memory, so it leaves them out (see
/// web/browser.cpp). Elsewhere this is the same text.
std::string without_inner_folders(std::string text);

/// Asks the desktop to open a file or a folder with the program that the user has for it. False if it cannot.
bool show_in_desktop(const std::filesystem::path& path);

} // namespace hangtime

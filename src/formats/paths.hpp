// Text is UTF-8 everywhere, but `std::filesystem` on Windows takes a `std::string` for the local code page. So every
// name that is not plain ASCII becomes a path here, and a path becomes text here.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hangtime {

inline std::filesystem::path path_from(std::string_view utf8) { return std::u8string{utf8.begin(), utf8.end()}; }

inline std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

} // namespace hangtime

#include "support/project.hpp"

#include <fstream>
#include <random>

namespace hangtime::test {

Scratch::Scratch() {
  do {
    folder_ = std::filesystem::temp_directory_path() / ("hangtime-test-" + std::to_string(std::random_device{}()));
  } while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::path path = folder_ / name;
  std::filesystem::create_directories(path.parent_path());
  std::ofstream{path, std::ios::binary} << bytes;
  return path;
}

} // namespace hangtime::test

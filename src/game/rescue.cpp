#include "game/rescue.hpp"

#include "formats/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <random>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

constexpr int rescue_version = 1;
constexpr double seconds_between_looks = 1;

fs::path lock_of(fs::path copy) { return copy.replace_extension(".lock"); }

/// A page has no threads, and no disk to wait for.
template <class Job> std::future<void> in_background(Job job) {
#ifdef __EMSCRIPTEN__
  std::packaged_task<void()> task{std::move(job)};
  task();
  return task.get_future();
#else
  return std::async(std::launch::async, std::move(job));
#endif
}

std::string copy_text(const std::vector<Unsaved>& list) {
  std::string entries;
  for (const Unsaved& work : list) {
    entries += fmt::format("{}\n{{\"description\": {},\n{}}}", entries.empty() ? "" : ",",
                           json_string(work.description), work.as_json());
  }
  return fmt::format("{{\"format\": \"hangtime rescue copy\", \"version\": {}, \"written\": {}, \"work\": [{}\n]}}\n",
                     rescue_version, std::time(nullptr), entries);
}

Rescue::Copy read_copy(const fs::path& path) {
  JsonDocument document{Source::read(path)};
  const Json root = document.root().as(Json::Type::object);
  check_version(root, rescue_version);
  Rescue::Copy copy{path, root["written"].whole(0, 30'000'000'000), {}};
  for (const Json work : root["work"]) copy.descriptions.emplace_back(work["description"].string());
  return copy;
}

} // namespace

Rescue::Rescue(const fs::path& user_folder, const UnsavedWork& work, Notices& notices)
    : work_(work), notices_(notices) {
  if (!user_folder.empty()) path_ = user_folder / "rescue" / fmt::format("{:08x}.json", std::random_device{}());
}

Rescue::~Rescue() {
  if (writing_.valid()) writing_.wait();
  std::error_code error;
  if (lock_) fs::remove(lock_of(path_), error);
}

void Rescue::keep_up(double seconds) {
  seconds_since_look_ += seconds;
  if (seconds_since_look_ < seconds_between_looks) return;
  if (writing_.valid() && writing_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
  seconds_since_look_ = 0;
  begin_writing();
}

bool Rescue::write_now() {
  begin_writing();
  finish_writing();
  return !written_.empty();
}

void Rescue::begin_writing() {
  finish_writing();
  std::vector<Unsaved> list = work_.list();
  std::erase_if(list, [](const Unsaved& work) { return !work.as_json; });
  if (list.empty() || path_.empty()) return discard();
  std::vector<std::pair<std::string, int>> now;
  now.reserve(list.size());
  for (const Unsaved& work : list) now.emplace_back(work.description, work.revision);
  std::error_code error;
  if (std::exchange(written_, now) == now && fs::exists(path_, error)) return;

  fs::create_directories(path_.parent_path(), error);
  if (!lock_ && open_file(lock_of(path_), Access::overwrite)) lock_.emplace(lock_of(path_));
  writing_ = in_background([path = path_, text = copy_text(list)] {
    if (text.size() > max_file_size) throw FileError(utf8_of(path), "it would be larger than the limit of 64 MB");
    write_atomically(path, text);
  });
}

void Rescue::finish_writing() {
  if (!writing_.valid()) return;
  try {
    writing_.get();
    has_failed_ = false;
  } catch (const FileError& why) {
    written_.clear();
    if (!std::exchange(has_failed_, true))
      notices_.warn(std::string("A crash would lose your unsaved work, as it has no rescue copy. ") + why.what());
  }
}

void Rescue::discard() {
  finish_writing();
  written_.clear();
  if (!lock_) return;
  remove(path_);
  lock_.reset();
}

std::vector<Rescue::Copy> Rescue::left_behind() const {
  std::vector<Copy> copies;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_.parent_path(), error)) {
    if (entry.path().extension() != ".json" || FolderLock::is_held(lock_of(entry.path()))) continue;
    try {
      copies.push_back(read_copy(entry.path()));
    } catch (const FileError& why) {
      notices_.warn("A rescue copy cannot be read, and is left as it is. " + why.problems().back().text());
    }
  }
  std::sort(copies.begin(), copies.end(),
            [](const Copy& one, const Copy& other) { return one.written < other.written; });
  return copies;
}

void Rescue::restore(const Copy& copy, const std::function<void(const Json&)>& restore_work) {
  try {
    JsonDocument document{Source::read(copy.path)};
    for (const Json work : document.root()["work"]) restore_work(work);
  } catch (const FileError& why) {
    return notices_.warn("Not all of the work came back, so its rescue copy stays. " + why.problems().back().text());
  }
  write_now();
  if (!has_failed_) remove(copy.path);
}

void Rescue::remove(const fs::path& copy) {
  std::error_code error;
  fs::remove(copy, error);
  fs::remove(lock_of(copy), error);
}

} // namespace hangtime

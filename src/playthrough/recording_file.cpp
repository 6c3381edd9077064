#include "playthrough/recording_file.hpp"

#include "formats/disk.hpp"

#include <utility>

namespace hangtime {

RecordingFile::RecordingFile(Recorder& recorder, std::filesystem::path path)
    : recorder_(recorder), path_(std::move(path)), is_stream_(is_pipe_or_device(path_)),
      saved_at_(std::chrono::steady_clock::now()) {
  if (!is_stream_) write_atomically(path_, recorder_.text(false));
}

void RecordingFile::keep_up() {
  using namespace std::chrono_literals;
  const auto now = std::chrono::steady_clock::now();
  if (is_stream_ || now - saved_at_ < 2s) return;
  if (saving_.valid() && saving_.wait_for(0s) != std::future_status::ready) return;
  saved_at_ = now;
  if (saving_.valid()) saving_.get();
  saving_ = std::async(std::launch::async, [this, text = recorder_.text(false)] { write_atomically(path_, text); });
}

void RecordingFile::finish() {
  if (saving_.valid()) saving_.wait();
  write_atomically(path_, recorder_.text());
}

} // namespace hangtime

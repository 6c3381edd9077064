#include "formats/source.hpp"

#include "formats/disk.hpp"
#include "formats/text.hpp"

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
/// Past this many, more of the same kind help nobody.
constexpr int most_problems = 20;

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (static_cast<unsigned char>(bytes.front()) < 0x80) {
      bytes.remove_prefix(1);
    } else if (const std::size_t before = bytes.size();
               take_character(bytes) == replacement_character && bytes.size() + 1 == before) {
      return false;
    }
  }
  return true;
}

} // namespace

Source::Source(std::string name, std::string bytes) : name_(std::move(name)), text_(std::move(bytes)) {
  if (text_.starts_with("\xFF\xFE\0\0"sv) || text_.starts_with("\0\0\xFE\xFF"sv)) {
    throw FileError(name_, "the file is saved as UTF-32; save it as UTF-8");
  }
  // With no mark, UTF-16 shows as a zero beside every plain letter.
  const auto zeros_from = [&](std::size_t at) {
    return text_.size() >= 4 && text_[at] == 0 && text_[at + 2] == 0 && text_[1 - at] != 0;
  };
  if (text_.starts_with("\xFF\xFE") || zeros_from(1)) {
    encoding_ = Encoding::utf16_little;
  } else if (text_.starts_with("\xFE\xFF") || zeros_from(0)) {
    encoding_ = Encoding::utf16_big;
  } else if (!text_.starts_with(utf8_mark) && !is_utf8(text_)) {
    encoding_ = Encoding::windows_1252;
  }
  if (encoding_ != Encoding::utf8) text_ = to_utf8(text_, encoding_);
  std::size_t marks = 0;
  while (std::string_view{text_}.substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
  text_.erase(0, marks);
  marked_ = marks > 0;
}

Source Source::read(const std::filesystem::path& path) { return {utf8_of(path), read_bytes(path)}; }

std::string Source::encoded(std::string_view text) const {
  std::string whole = std::string(marked_ ? utf8_mark : "").append(text);
  if (encoding_ == Encoding::utf8) return whole;
  std::string bytes = from_utf8(whole, encoding_);
  return encoding_ != Encoding::windows_1252 || Source{name_, bytes}.text() == text ? bytes : whole;
}

Source::Place Source::place_of(std::size_t offset) const {
  Place place = offset >= last_reported_.offset ? last_reported_ : Place{};
  for (; place.offset < std::min(offset, text_.size()); ++place.offset) {
    const char here = text_[place.offset];
    if (here == '\n' || (here == '\r' && text_[place.offset + 1] != '\n')) {
      ++place.line;
      place.column = 1;
    } else if ((static_cast<unsigned char>(here) & 0xC0U) != 0x80U) {
      ++place.column;
    }
  }
  return place;
}

Problem Source::problem_at(std::size_t offset, std::string message) const {
  const Place place = place_of(offset);
  return {.file = name_, .line = place.line, .column = place.column, .message = std::move(message)};
}

bool Source::has_room_for(Problem::Severity severity) const {
  return counts_[static_cast<std::size_t>(severity)] < most_problems;
}

bool Source::takes_warnings() const { return has_room_for(Problem::Severity::warning); }

void Source::report(std::size_t offset, std::string message, Problem::Severity severity) {
  if (severity != Problem::Severity::error && !has_room_for(severity)) return;
  last_reported_ = place_of(offset);
  problems_.push_back({name_, last_reported_.line, last_reported_.column, std::move(message), severity});
  ++counts_[static_cast<std::size_t>(severity)];
  if (!has_room_for(Problem::Severity::error)) throw FileError(problems_);
}

void Source::fail(std::size_t offset, std::string message) {
  report(offset, std::move(message));
  throw FileError(problems_);
}

Problems Source::finish() const {
  if (counts_[static_cast<std::size_t>(Problem::Severity::error)] > 0) throw FileError(problems_);
  return problems_;
}

} // namespace hangtime

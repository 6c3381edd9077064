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
/// Bytes 0x80 to 0x9F of Windows-1252. Every other byte is its own code point.
constexpr std::u32string_view windows_extras = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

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

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]) * 256U +
           static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_character(text, character >> 11U == 0x1B ? replacement_character : character);
  }
  return text;
}

std::string to_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  const auto put = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  };
  put(0xFEFF);
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character > 0xFFFF) put(0xD800 + ((character - 0x10000) >> 10U));
    put(character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
  }
  return bytes;
}

std::string from_windows1252(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    append_character(text, code >= 0x80 && code < 0xA0 ? windows_extras[code - 0x80] : code);
  }
  return text;
}

std::string to_windows1252(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const std::size_t extra = windows_extras.find(character);
    bytes += static_cast<char>(extra == std::u32string_view::npos ? character : 0x80 + extra);
  }
  return bytes;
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
    text_ = from_utf16(text_, false);
  } else if (text_.starts_with("\xFE\xFF") || zeros_from(0)) {
    encoding_ = Encoding::utf16_big;
    text_ = from_utf16(text_, true);
  } else if (text_.starts_with(utf8_mark)) {
    encoding_ = Encoding::utf8_marked;
  } else if (!is_utf8(text_)) {
    encoding_ = Encoding::windows1252;
    text_ = from_windows1252(text_);
  }
  std::size_t marks = 0;
  while (std::string_view{text_}.substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
  text_.erase(0, marks);
}

Source Source::read(const std::filesystem::path& path) { return {path.string(), read_bytes(path)}; }

std::string Source::encoded(std::string_view text) const {
  switch (encoding_) {
  case Encoding::utf8_marked: return std::string(utf8_mark).append(text);
  case Encoding::utf16_little: return to_utf16(text, false);
  case Encoding::utf16_big: return to_utf16(text, true);
  case Encoding::windows1252: return to_windows1252(text);
  default: return std::string(text);
  }
}

Problem Source::problem_at(std::size_t offset, std::string message) const {
  Problem problem{.file = name_, .line = 1, .column = 1, .message = std::move(message)};
  for (std::size_t at = 0; at < std::min(offset, text_.size()); ++at) {
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) {
      ++problem.line;
      problem.column = 1;
    } else if ((static_cast<unsigned char>(text_[at]) & 0xC0U) != 0x80U) {
      ++problem.column;
    }
  }
  return problem;
}

void Source::report(std::size_t offset, std::string message, Problem::Severity severity) {
  const bool is_error = severity == Problem::Severity::error;
  if (!is_error && std::ssize(problems_) >= most_problems) return;
  problems_.push_back(problem_at(offset, std::move(message)));
  problems_.back().severity = severity;
  if (is_error && ++errors_ >= most_problems) throw FileError(problems_);
}

void Source::fail(std::size_t offset, std::string message) {
  report(offset, std::move(message));
  throw FileError(problems_);
}

Problems Source::finish() const {
  if (errors_ > 0) throw FileError(problems_);
  return problems_;
}

} // namespace hangtime

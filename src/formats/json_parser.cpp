// nlohmann-json does the parsing. Around it: comments and trailing commas are blanked out first, and
// a cursor follows it through the text so that every value knows its place.
#include "formats/json.hpp"
#include "formats/json_mistakes.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace hangtime {
namespace {

/// Just past the closing quote, or the end of the line if there is none.
std::size_t end_of_string(std::string_view text, std::size_t opening_quote) {
  std::size_t at = opening_quote + 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n' && text[at] != '\r') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// `at` itself if no comment starts there.
std::size_t end_of_comment(Source& source, std::size_t at) {
  const std::string& text = source.text();
  if (text[at + 1] == '/') return std::min(text.find_first_of("\r\n", at), text.size());
  if (text[at + 1] != '*') return at;
  const std::size_t close = text.find("*/", at + 2);
  if (close == std::string::npos) source.fail(at, "this comment is never closed; end it with */");
  return close + 2;
}

/// Strict JSON of the same length, so that offsets carry over.
std::string without_extras(Source& source) {
  std::string text = source.text();
  std::size_t last_token = 0;
  bool comma_follows_value = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char here = text[at];
    if (here == ' ' || here == '\n' || here == '\r' || here == '\t') continue;
    if (here == '\0') source.fail(at, "found a zero byte; this is not a text file, or it is damaged");
    const bool no_break_space = here == '\xC2' && text[at + 1] == '\xA0';
    const std::size_t blank_end = here == '/' ? end_of_comment(source, at) : at + (no_break_space ? 2 : 0);
    if (blank_end > at) {
      std::fill(text.begin() + static_cast<std::ptrdiff_t>(at), text.begin() + static_cast<std::ptrdiff_t>(blank_end),
                ' ');
      at = blank_end - 1;
      continue;
    }
    if ((here == '}' || here == ']') && comma_follows_value) text[last_token] = ' ';
    comma_follows_value = here == ',' && text[last_token] != '[' && text[last_token] != '{' && text[last_token] != ',';
    last_token = at;
    if (here == '"') at = end_of_string(text, at) - 1;
  }
  return text;
}

/// No further than the parser went: it takes 1-2 and 1.2.3 for a number and then something else.
std::size_t end_of_number(std::string_view text, std::size_t begin) {
  const auto after_digits = [&](std::size_t at) {
    while (at < text.size() && text[at] >= '0' && text[at] <= '9') ++at;
    return at;
  };
  const auto is_one_of = [&](std::size_t at, std::string_view these) {
    return at < text.size() && these.find(text[at]) != std::string_view::npos;
  };
  std::size_t end = after_digits(begin + 1);
  if (is_one_of(end, ".")) end = after_digits(end + 1);
  if (is_one_of(end, "eE")) end = after_digits(end + (is_one_of(end + 1, "+-") ? 2 : 1));
  return end;
}

} // namespace

/// The handler for nlohmann's SAX interface.
class JsonBuilder {
public:
  using Type = Json::Type;

  JsonBuilder(JsonDocument& document, std::string_view text) : document_(document), text_(text) {}

  bool null() { return add(Type::null, 0, 0); }
  bool boolean(bool /*value*/) { return add(Type::boolean, 0, 0); }
  bool number_integer(std::int64_t /*value*/) { return add(Type::number, 0, 0); }
  bool number_unsigned(std::uint64_t /*value*/) { return add(Type::number, 0, 0); }
  bool number_float(double /*value*/, const std::string& /*spelling*/) { return add(Type::number, 0, 0); }
  bool string(const std::string& value) {
    document_.strings_ += value;
    return add(Type::string, document_.strings_.size() - value.size(), value.size());
  }
  bool key(const std::string& value) { return string(value); }
  static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::array); }
  bool end_array() { return close(); }
  bool end_object() {
    const Json object{document_, open_.back(), false};
    document_.nodes_[open_.back()].second /= 2; // Keys were counted too.
    close();
    refuse_repeated_keys(object);
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const nlohmann::json::exception& error) {
    JsonContext context{.last_token_end = cursor_};
    if (!open_.empty()) {
      const JsonDocument::Node& parent = document_.nodes_[open_.back()];
      context.opened_at = parent.begin;
      context.items_so_far = parent.second;
    }
    const Mistake mistake = explain_json_mistake(text_, context, error.id == number_overflow);
    document_.source_.fail(mistake.offset, mistake.message);
  }

private:
  static constexpr int number_overflow = 406;

  std::size_t next_token() {
    while (static_cast<unsigned char>(text_[cursor_]) <= ' ' || text_[cursor_] == ',' || text_[cursor_] == ':')
      ++cursor_;
    return cursor_;
  }

  [[nodiscard]] std::size_t end_of_token(Type type) const {
    if (type == Type::string) return end_of_string(text_, cursor_);
    if (type == Type::null || type == Type::boolean) return cursor_ + (text_[cursor_] == 'f' ? 5 : 4);
    return type == Type::number ? end_of_number(text_, cursor_) : cursor_ + 1;
  }

  /// nlohmann takes 096 for two numbers, and would only complain after the second.
  void refuse_leading_zero(std::size_t begin) {
    const std::size_t at = begin + (text_[begin] == '-' ? 1 : 0);
    if (text_[at] == '0' && at + 1 < cursor_ && text_[at + 1] >= '0' && text_[at + 1] <= '9')
      document_.source_.fail(at, "a number may not start with a zero, nor have a thousands separator");
  }

  bool add(Type type, std::size_t first, std::size_t second) {
    JsonDocument::Node node{};
    node.begin = next_token();
    node.type = static_cast<unsigned>(type);
    cursor_ = end_of_token(type);
    if (type == Type::number) refuse_leading_zero(node.begin);
    node.end = cursor_;
    node.first = first;
    node.second = second;
    if (!open_.empty()) ++document_.nodes_[open_.back()].second;
    document_.nodes_.push_back(node);
    return true;
  }

  bool open(Type type) {
    if (open_.size() == max_nesting) document_.source_.fail(next_token(), "nested deeper than the limit of 64");
    add(type, 0, 0);
    open_.push_back(document_.nodes_.size() - 1);
    return true;
  }

  bool close() {
    JsonDocument::Node& node = document_.nodes_[open_.back()];
    cursor_ = next_token() + 1;
    node.end = cursor_;
    node.first = document_.nodes_.size();
    open_.pop_back();
    return true;
  }

  void refuse_repeated_keys(const Json& object) {
    keys_.clear();
    for (const Json member : object) {
      if (!is_annotation(member.key())) keys_.emplace_back(member.key(), member.key_offset());
    }
    std::sort(keys_.begin(), keys_.end());
    const auto first =
        std::adjacent_find(keys_.begin(), keys_.end(), [](const auto& a, const auto& b) { return a.first == b.first; });
    if (first == keys_.end()) return;
    Source& source = document_.source_;
    source.fail(first[1].second, fmt::format("{} is repeated (first on line {}); keep one", in_quotes(first->first),
                                             source.problem_at(first->second, {}).line));
  }

  JsonDocument& document_;
  std::string_view text_;
  std::size_t cursor_ = 0;
  std::vector<std::uint32_t> open_;
  /// Those of one object, each with its offset.
  std::vector<std::pair<std::string_view, std::size_t>> keys_;
};

JsonDocument::JsonDocument(Source source) : source_(std::move(source)) {
  const std::string text = without_extras(source_);
  JsonBuilder builder{*this, text};
  nlohmann::json::sax_parse(text, &builder);
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace hangtime

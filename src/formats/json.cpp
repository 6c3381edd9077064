#include "formats/json.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

constexpr auto json_type_names = std::to_array<std::string_view>(
    {"null", "true or false", "a number", "text in quotes", "a list in [ ]", "an object in { }"});

bool same_but_for_case(std::string_view a, std::string_view b) {
  return a.size() == b.size() && (a == b || lowercase(a) == lowercase(b));
}

} // namespace

Json::Type Json::type() const { return static_cast<Type>(document_->nodes_[node_].type); }

Json Json::as(Type wanted) const {
  if (is(wanted)) return *this;
  const std::string_view name = json_type_names[static_cast<std::size_t>(wanted)];
  if (has_key_) fail(fmt::format("{} is {}; expected {}", in_quotes(key()), description(), name));
  fail(fmt::format("found {}; expected {}", description(), name));
}

bool Json::boolean() const { return as(Type::boolean).spelling() == "true"; }

double Json::number() const {
  if (is(Type::string)) {
    std::string_view rest = trimmed(string());
    if (const std::optional<double> quoted = take_number(rest); quoted && rest.empty()) return *quoted;
  }
  std::string_view digits = as(Type::number).spelling();
  return take_number(digits).value_or(0); // The parser has refused what is too large, so this one is too small.
}

std::int64_t Json::whole(std::int64_t least, std::int64_t most) const {
  const double value = number();
  if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
    fail(fmt::format("{} is {}; expected a whole number from {} to {}", has_key_ ? in_quotes(key()) : "this",
                     description(), least, most));
  }
  return static_cast<std::int64_t>(value);
}

std::string_view Json::string() const {
  const JsonDocument::Node& node = document_->nodes_[as(Type::string).node_];
  return std::string_view{document_->strings_}.substr(node.first, node.second);
}

Json::Iterator Json::begin() const { return {*document_, node_ + 1, is(Type::object)}; }

Json::Iterator Json::end() const {
  return {*document_, type() >= Type::array ? document_->nodes_[node_].first : node_ + 1, is(Type::object)};
}

Json::Iterator& Json::Iterator::operator++() {
  node_ = (**this).end().node_;
  return *this;
}

std::size_t Json::size() const { return type() >= Type::array ? document_->nodes_[node_].second : 0; }

std::string_view Json::key() const { return has_key_ ? Json(*document_, node_ - 1, false).string() : ""; }

std::optional<Json> Json::find(std::string_view key) const {
  if (!is(Type::object)) return std::nullopt;
  for (const Json member : *this) {
    if (same_but_for_case(member.key(), key)) return member;
  }
  return std::nullopt;
}

Json Json::operator[](std::string_view key) const {
  const std::optional<Json> member = as(Type::object).find(key);
  if (!member) fail(fmt::format("\"{}\" is missing here", key));
  return *member;
}

void Json::expect_keys(std::span<const std::string_view> known,
                       std::string_view (*advice)(std::string_view key)) const {
  std::vector<bool> seen(known.size());
  for (const Json member : as(Type::object)) {
    if (is_annotation(member.key())) continue;
    const auto match = std::find(known.begin(), known.end(), lowercase(member.key()));
    if (match == known.end()) {
      if (!source().takes_warnings()) continue;
      std::string ending{advice != nullptr ? advice(member.key()) : ""};
      if (ending.empty()) ending = suggestion(member.key(), known);
      source().report(member.key_offset(), "unknown key " + in_quotes(member.key()) + ending,
                      Problem::Severity::warning);
    } else if (seen[match - known.begin()]) {
      source().fail(member.key_offset(), in_quotes(member.key()) + " is repeated; keep one");
    } else {
      seen[match - known.begin()] = true;
    }
  }
}

std::size_t Json::offset() const { return document_->nodes_[node_].begin; }
std::size_t Json::end_offset() const { return document_->nodes_[node_].end; }
std::size_t Json::key_offset() const { return document_->nodes_[has_key_ ? node_ - 1 : node_].begin; }
Source& Json::source() const { return document_->source(); }
void Json::fail(std::string message) const { source().fail(offset(), std::move(message)); }

std::string_view Json::spelling() const {
  return std::string_view{source().text()}.substr(offset(), end_offset() - offset());
}

std::string Json::description() const {
  if (is(Type::array)) return "a list";
  if (is(Type::object)) return "an object";
  return is(Type::string) ? in_quotes(string()) : std::string(spelling().substr(0, 48));
}

bool is_annotation(std::string_view key) {
  return same_but_for_case(key, "$schema") || same_but_for_case(key, "_comment");
}

void check_version(const Json& object, int newest) {
  const std::optional<Json> version = object.find("version");
  if (version && version->whole(1, 1'000'000) > newest) {
    version->fail(fmt::format("this file is of version {}, from a newer hangtime; this one reads up to version {}",
                              version->description(), newest));
  }
}

} // namespace hangtime

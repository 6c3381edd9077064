#include "importers/document.hpp"

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "importers/import.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

struct DepthCheck : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    if (depth() >= max_nesting && node.type() == pugi::node_element) too_deep = node;
    return too_deep.empty();
  }
  pugi::xml_node too_deep;
};

/// pugixml takes what a word processor leaves for part of a name, and stumbles only later in the tag.
[[noreturn]] void fail_as_xml(Source& source, const pugi::xml_parse_result& parsed) {
  if (trimmed(source.text()).empty()) source.fail(0, "the file is empty; save it again from Tiled");
  if (const std::size_t at = source.text().find("<<<<<<<"); at != std::string::npos)
    source.fail(at, "found a merge conflict marker; resolve the conflict");
  const auto stopped = static_cast<std::size_t>(parsed.offset);
  const std::size_t tag = source.text().rfind('<', stopped);
  for (const auto& [stray, cause] : {std::pair{"\u00A0", "found a no-break space; XML needs a plain one"},
                                     std::pair{"=“", "found a curly quote; XML needs straight ones (\")"}}) {
    if (const std::size_t at = source.text().find(stray, tag); at <= stopped) source.fail(at, cause);
  }
  source.fail(stopped, "this is not well-formed XML: " + lowercase(parsed.description()));
}

double number_in(const Node& node, const char* key, const std::string& written) {
  std::string_view rest = trimmed(written);
  const std::optional<double> value = take_number(rest);
  if (!value || !rest.empty()) node.fail(fmt::format("\"{}\" is {}; expected a number", key, in_quotes(written)));
  return *value;
}

} // namespace

Document::Document(Source source) {
  if (!is_xml(source)) {
    json_.emplace(std::move(source));
    return;
  }
  Source& text = xml_source_.emplace(std::move(source));
  xml_ = std::make_unique<pugi::xml_document>();
  const pugi::xml_parse_result parsed =
      xml_->load_buffer(text.text().data(), text.text().size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) fail_as_xml(text, parsed);
  DepthCheck check;
  if (!xml_->traverse(check)) text.fail(check.too_deep.offset_debug(), "nested deeper than the limit of 64");
}

Document::~Document() = default;

Node Document::root() {
  return json_ ? Node{json_->root()} : Node{*xml_source_, xml_->document_element().internal_object()};
}

std::optional<std::string> Node::find(const char* key) const {
  if (!json_) {
    const pugi::xml_attribute attribute = pugi::xml_node{element_}.attribute(key);
    return attribute.empty() ? std::nullopt : std::optional<std::string>{attribute.value()};
  }
  const std::optional<Json> member = json_->find(key);
  if (!member || member->is(Json::Type::null) || member->type() >= Json::Type::array) return std::nullopt;
  return std::string(Node{*member}.content());
}

double Node::number(const char* key, double otherwise) const {
  const std::optional<std::string> written = find(key);
  const double value = written ? number_in(*this, key, *written) : otherwise;
  if (std::abs(value) > 1e9) fail(fmt::format("\"{}\" is {}, which is too large", key, value));
  return value;
}

std::int64_t Node::whole(const char* key, std::int64_t least, std::int64_t most,
                         std::optional<std::int64_t> otherwise) const {
  const std::optional<std::string> written = find(key);
  if (!written && otherwise) return *otherwise;
  if (!written) fail(fmt::format("\"{}\" is missing here", key));
  const double value = number_in(*this, key, *written);
  if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
    fail(fmt::format("\"{}\" is {}; expected a whole number from {} to {}", key, in_quotes(*written), least, most));
  }
  return static_cast<std::int64_t>(value);
}

bool Node::flag(const char* key, bool otherwise) const {
  const std::optional<std::string> written = find(key);
  return written ? *written == "true" || *written == "1" : otherwise;
}

std::optional<Node> Node::child(const char* name) const {
  if (json_) {
    const std::optional<Json> member = json_->find(name);
    return member && !member->is(Json::Type::null) ? std::optional{Node{*member}} : std::nullopt;
  }
  const pugi::xml_node element = pugi::xml_node{element_}.child(name);
  return element.empty() ? std::nullopt : std::optional{Node{*source_, element.internal_object()}};
}

std::vector<Node> Node::children(const char* json_key, const char* xml_name) const {
  // No list that is read this way may be longer than a level's objects and tiles allow.
  constexpr std::size_t most = 2'000'000;
  std::vector<Node> nodes;
  const auto add = [&](const Node& node) {
    if (nodes.size() == most) fail("this holds more than the limit of 2 million items");
    nodes.push_back(node);
  };
  if (const std::optional<Json> list = json_ ? json_->find(json_key) : std::nullopt) {
    for (const Json item : *list) add(Node{item});
  }
  for (const pugi::xml_node element : pugi::xml_node{element_}) {
    const bool wanted = *xml_name == '\0' || std::string_view{element.name()} == xml_name;
    if (element.type() == pugi::node_element && wanted) add({*source_, element.internal_object()});
  }
  return nodes;
}

std::string_view Node::name() const { return json_ ? json_->key() : pugi::xml_node{element_}.name(); }

std::string_view Node::content() const {
  if (!json_) return pugi::xml_node{element_}.text().get();
  if (json_->is(Json::Type::null) || json_->type() >= Json::Type::array) return "";
  return json_->is(Json::Type::string) ? json_->string() : json_->spelling();
}

std::filesystem::path Node::path_to(std::string named) const {
  std::replace(named.begin(), named.end(), '\\', '/');
  return (source_->path().parent_path() / path_from(named)).lexically_normal();
}

Problem Node::problem(std::string message, Problem::Severity severity) const {
  const std::size_t offset =
      json_ ? json_->offset() : std::max<std::ptrdiff_t>(pugi::xml_node{element_}.offset_debug() - 1, 0);
  Problem located = source_->problem_at(offset, std::move(message));
  located.severity = severity;
  return located;
}

} // namespace hangtime

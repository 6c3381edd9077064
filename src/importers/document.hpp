// XML and JSON behind one face, because Tiled says the same things in both.
#pragma once

#include "formats/json.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace pugi {
class xml_document;
struct xml_node_struct;
} // namespace pugi

namespace hangtime {

/// An element or an object. Its document must outlive it. A value of the wrong kind throws `FileError`.
class Node {
public:
  explicit Node(const Json& json) : source_(&json.source()), json_(json) {}
  Node(Source& source, pugi::xml_node_struct* element) : source_(&source), element_(element) {}

  /// An attribute or a member, as text. Nothing if it is missing, null, a list or an object.
  [[nodiscard]] std::optional<std::string> find(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const { return find(key).value_or(""); }
  /// Within a billion of zero, unless it is asked for as `whole`.
  [[nodiscard]] double number(const char* key, double otherwise = 0) const;
  [[nodiscard]] std::int64_t whole(const char* key, std::int64_t least, std::int64_t most,
                                   std::optional<std::int64_t> otherwise = {}) const;
  [[nodiscard]] bool flag(const char* key, bool otherwise = false) const;

  [[nodiscard]] std::optional<Node> child(const char* name) const;
  /// The items of a list or object called `json_key`, or the elements called `xml_name`; all of them for "".
  [[nodiscard]] std::vector<Node> children(const char* json_key, const char* xml_name = "") const;
  /// The element's name, or the member's key.
  [[nodiscard]] std::string_view name() const;
  /// The text inside an element, or a JSON value that is not a list or an object.
  [[nodiscard]] std::string_view content() const;
  [[nodiscard]] const std::optional<Json>& json() const { return json_; }

  /// A path that this file names, from the working directory.
  [[nodiscard]] std::filesystem::path path_to(std::string named) const;
  [[nodiscard]] Problem problem(std::string message, Problem::Severity severity = Problem::Severity::error) const;
  [[noreturn]] void fail(std::string message) const { throw FileError({problem(std::move(message))}); }

private:
  Source* source_;
  std::optional<Json> json_;
  pugi::xml_node_struct* element_ = nullptr;
};

class Document {
public:
  /// Throws `FileError` for bad syntax, or nesting past the limit.
  explicit Document(Source source);
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  Node root();

private:
  std::optional<JsonDocument> json_;
  std::optional<Source> xml_source_;
  std::unique_ptr<pugi::xml_document> xml_;
};

} // namespace hangtime

// JSON as people type it, with comments and trailing commas, and with the place of every value.
#pragma once

#include "formats/source.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string_view>

namespace hangtime {

inline constexpr int max_nesting = 64;

class JsonDocument;

/// One value of a document, which must outlive it. Asking for a type that it is not throws a located
/// `FileError`.
class Json {
public:
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };
  class Iterator;

  Json(JsonDocument& document, std::uint32_t node, bool has_key)
      : document_(&document), node_(node), has_key_(has_key) {}

  [[nodiscard]] Type type() const;
  [[nodiscard]] bool is(Type wanted) const { return type() == wanted; }
  [[nodiscard]] bool boolean() const;
  /// It may stand in quotes.
  [[nodiscard]] double number() const;
  [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::string_view string() const;
  /// This value, once it is known to be of that type.
  [[nodiscard]] Json as(Type wanted) const;

  /// The elements of an array or the members of an object; nothing for any other value.
  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;
  [[nodiscard]] std::size_t size() const;
  /// Empty unless this is a member of an object.
  [[nodiscard]] std::string_view key() const;
  /// The member with this key, in any case.
  [[nodiscard]] std::optional<Json> find(std::string_view key) const;
  /// As `find`, but a missing member is an error.
  [[nodiscard]] Json operator[](std::string_view key) const;
  /// Warns of each member that is not one of `known`, and fails on one given twice.
  /// `advice` may end the warning better than the nearest key would; otherwise it gives nothing.
  void expect_keys(std::span<const std::string_view> known,
                   std::string_view (*advice)(std::string_view key) = nullptr) const;

  /// Where it is in the source's text. `key_offset` is `offset` if it has no key.
  [[nodiscard]] std::size_t offset() const;
  [[nodiscard]] std::size_t end_offset() const;
  [[nodiscard]] std::size_t key_offset() const;
  [[nodiscard]] std::string_view spelling() const;
  /// For messages: `"lots"`, `12`, `a list`.
  [[nodiscard]] std::string description() const;
  [[nodiscard]] Source& source() const;
  [[noreturn]] void fail(std::string message) const;

private:
  JsonDocument* document_;
  std::uint32_t node_;
  bool has_key_;
};

class Json::Iterator {
public:
  Iterator(JsonDocument& document, std::uint32_t node, bool in_object)
      : document_(&document), node_(node), in_object_(in_object) {}
  Json operator*() const { return {*document_, node_ + (in_object_ ? 1 : 0), in_object_}; }
  Iterator& operator++();
  bool operator==(const Iterator&) const = default;

private:
  JsonDocument* document_;
  std::uint32_t node_;
  bool in_object_;
};

class JsonDocument {
public:
  /// Throws `FileError` for bad syntax, a repeated key or nesting past the limit.
  explicit JsonDocument(Source source);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;

  Json root() { return {*this, 0, false}; }
  Source& source() { return source_; }

private:
  friend class Json;
  friend class JsonBuilder;

  /// Values lie in the order of the text, a key just before its value. They are kept this small
  /// because a file within the size limit can hold 32 million.
  struct Node {
    std::uint32_t begin : 29;
    std::uint32_t type : 3;
    std::uint32_t end;
    /// A string's place and length in `strings_`; a container's next sibling and size.
    std::uint32_t first;
    std::uint32_t second;
  };

  Source source_;
  std::deque<Node> nodes_;
  std::string strings_;
};

/// `text` as a JSON string, quotes included.
std::string json_string(std::string_view text);

/// "$schema" and "_comment" are for editors and people. They may stand anywhere, and more than once.
bool is_annotation(std::string_view key);

/// Fails if the object's "version" is one that this program does not know.
void check_version(const Json& object, int newest);

} // namespace hangtime

// Small changes to JSON that a person keeps by hand, which leave its comments and layout as they were.
// Each takes values that were parsed from `text`, and moves the places of all that come after them.
#pragma once

#include "formats/json.hpp"

namespace hangtime {

/// For text that is decoded already, so that places in the source are places in `text`.
Source as_source(std::string name, const std::string& text);

void replace_value(std::string& text, const Json& value, std::string_view json);
/// Adds an element, or a `"key": value`, at the end, laid out like its neighbours.
void append_item(std::string& text, const Json& container, std::string item);
void prepend_item(std::string& text, const Json& list, const std::string& item);
/// Replaces the member's value, or adds the member.
void set_member(std::string& text, const Json& object, std::string_view key, std::string_view json);
/// With its comma, and with its line if that leaves nothing there.
void remove_item(std::string& text, const Json& item, const std::optional<Json>& item_before);
/// An empty list of several lines, to stand at `member`.
std::string open_list(const std::string& text, const Json& member);

} // namespace hangtime

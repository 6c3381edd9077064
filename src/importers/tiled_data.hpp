#pragma once

#include "importers/document.hpp"

namespace hangtime {

/// Exactly `count` tile ids, flags included, from a Tiled layer or chunk in any of its encodings.
/// `format` has the "encoding" and "compression"; `holder` has the data.
std::vector<std::uint32_t> read_gids(const Node& format, const Node& holder, std::size_t count);
/// Fails at `holder`.
std::string from_base64(const Node& holder, std::string_view text);

} // namespace hangtime

// Says why text is not JSON, in the words of the mistakes that people really make.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hangtime {

/// How far the parser got.
struct JsonContext {
  std::size_t last_token_end = 0;
  /// The bracket of the innermost open list or object.
  std::optional<std::size_t> opened_at{};
  /// What has been read inside it; in an object, keys count too.
  std::size_t items_so_far = 0;
};

struct Mistake {
  std::size_t offset;
  std::string message;
};

inline constexpr std::string_view lone_backslash =
    "a lone backslash starts an escape in JSON; write two backslashes, or for a slope a backtick (`)";

Mistake explain_json_mistake(std::string_view text, const JsonContext& context, bool number_too_large);

} // namespace hangtime

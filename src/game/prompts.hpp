// Text that names the keys or buttons actually bound.
#pragma once

#include "platform/bindings.hpp"

#include <optional>

namespace hangtime {

struct Prompts {
  const Bindings& bindings;
  /// With none, they are for the keyboard.
  std::optional<PadKind> pad{};
  KeyNamer key_name = layout_key_name;

  /// The action's first key, or its first few.
  [[nodiscard]] std::string name(Action action, std::size_t how_many = 1) const;
  /// Replaces {jump}, {move} and the like. Any other text stays as it is.
  [[nodiscard]] std::string fill_in(std::string_view text) const;
  /// The same, added to `filled`: with room there, it allocates nothing.
  void fill_in(std::string_view text, std::string& filled) const;
  [[nodiscard]] std::string controls_line(bool with_dash, bool with_run = false, bool with_tuning = true) const;
};

/// 1:02.35
std::string_view clock_text(double seconds, std::array<char, 24>& buffer);
std::string clock_text(double seconds);

} // namespace hangtime

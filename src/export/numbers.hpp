// The block of numbers at the top of an exported controller.
#pragma once

#include "export/mechanics.hpp"

#include <optional>

namespace hangtime {

/// Gives the templates the list "numbers": those of `mechanics`, in the pixels of a game with tiles of `their_tile`.
/// `floor_y`, in our pixels, is for the parts of the guide that come before collision.
void add_numbers(const Physics& physics, const Mechanics& mechanics, double their_tile, double floor_y,
                 TemplateValues& values);

struct Declaration {
  std::string name;
  std::string_view value;
};
/// Nothing unless this line of a block, in any of the languages, declares one of the exported numbers.
std::optional<Declaration> declaration_in(std::string_view line);

/// The mechanics of a controller that was exported earlier, told by the numbers that its block declares.
Mechanics mechanics_in(std::string_view block);

} // namespace hangtime

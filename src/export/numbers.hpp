// The block of numbers at the top of an exported controller.
#pragma once

#include "export/mechanics.hpp"

namespace hangtime {

/// Gives the templates the list "numbers": those of `mechanics`, in the pixels of a game with tiles of `their_tile`.
void add_numbers(const Physics& physics, const Mechanics& mechanics, double their_tile, TemplateValues& values);

/// The mechanics of a controller that was exported earlier, told by the numbers that its block declares.
Mechanics mechanics_in(std::string_view block);

} // namespace hangtime

// A list to choose from, by keyboard or pad.
#pragma once

#include "game/context.hpp"

#include <functional>

namespace hangtime {

struct MenuItem {
  std::string label;
  std::function<void()> choose{};
  std::string value{};
  /// Given -1 for left and 1 for right.
  std::function<void(int)> adjust{};
  /// Shown under the list while this item is selected.
  std::string hint{};
  /// Shown behind the menu while this item is selected.
  SharedLevel preview{};
};

struct Menu {
  /// With none, the logo stands in its place.
  std::string title;
  /// Text between the title and the items.
  std::string text{};
  std::vector<MenuItem> items{};
  std::function<void()> back{};
  int width = 150;
};

/// Moves `selected`, or calls the function of the item or of the menu.
void operate_menu(const Menu& menu, std::size_t& selected, Actions pressed, Audio& audio);
void draw_menu(Context& context, const Menu& menu, std::size_t selected);

} // namespace hangtime

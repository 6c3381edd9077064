// A list to choose from, by keyboard, pad or mouse.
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
};

/// A line of a table of results.
struct ResultRow {
  std::string label;
  std::string value;
  /// Something to be proud of.
  bool shines = false;
};

struct Menu {
  /// With none, the logo stands in its place, or with no logo the `name_of_game`.
  std::string title;
  /// Text between the title and the items.
  std::string text{};
  std::vector<MenuItem> items{};
  std::function<void()> back{};
  int width = 150;
  /// Under the text. They come one at a time.
  std::vector<ResultRow> figures{};
  /// Under the figures, in large letters, with confetti.
  std::string cheer{};
  /// Under the items.
  std::string small_print{};
  /// Of the screen, so that it need not cover the player.
  Align side = Align::middle;
  std::string name_of_game{};
};

/// Moves `selected`, or calls the function of the item or of the menu.
void operate_menu(const Menu& menu, std::size_t& selected, Actions pressed, Audio& audio);
/// The same for any event of the mouse. The right button goes back.
void point_at_menu(Context& context, const Menu& menu, std::size_t& selected, const SDL_Event& event);
/// Where that item is, in pixels of the art. Empty while it is on another page of the list.
SDL_Rect row_of_menu(const Context& context, const Menu& menu, std::size_t selected, std::size_t item);
/// `seconds` is for how long it has been up.
void draw_menu(Context& context, const Menu& menu, std::size_t selected, double seconds);
/// How many figures show by then; one more once the cheer does too.
std::size_t figures_shown(double seconds);
inline constexpr double longest_celebration = 7;

} // namespace hangtime

// The title and the pause menu.
#include "game/screens.hpp"

#include <algorithm>
#include <utility>

namespace hangtime {

Menu Screens::title_menu() {
  Menu menu{.title = "", .name_of_game = game().title};
  const std::vector<Entry> levels = entries(Series::game);
  behind_title_ = nullptr;
  if (!levels.empty()) {
    const Entry next = entry_to_continue().value_or(levels.front());
    menu.items.push_back(level_item(next.file == levels.front().file ? "Play" : "Continue", next));
    behind_title_ = next.file;
  }
  menu.items.push_back(link("Levels", Screen::levels));
  if (const std::vector<Entry> tour = entries(Series::tour); !tour.empty())
    menu.items.push_back(level_item(game().tour_title, tour.front()));
  menu.items.push_back(link("Options", Screen::options));
  if (context_.can_quit) menu.items.push_back({"Quit", requests_.quit});
  if (!context_.can_quit && !gameplay_.files().game().is_shipped())
    menu.items.push_back({"Leave this game", requests_.leave_game});
  for (const MenuItem& item : menu.items)
    menu.width = std::max(menu.width, context_.sprites.font.width(item.label) + 36);
  return menu;
}

Menu Screens::pause_menu() {
  const auto and_resume = [this](std::string label, const std::function<void()>& act) {
    return MenuItem{std::move(label), [this, act] {
                      act();
                      show(Screen::playing);
                    }};
  };
  Menu menu{.title = "Paused",
            .items = {link("Resume", Screen::playing),
                      and_resume("Back to the lantern", [this] { gameplay_.give_up(); }),
                      and_resume("Restart", [this] { gameplay_.restart(); }), link("Levels", Screen::levels),
                      link("Options", Screen::options), link("Title", Screen::title)},
            .back = [this] { show(Screen::playing); }};
  if (context_.can_quit) menu.items.push_back({"Quit", requests_.quit});
  if (present_series() == Series::game && !gameplay_.playthrough().file()->dials.empty())
    menu.items.insert(menu.items.begin() + 1, {"Skip this room", [this] { go_on(); }});
  if (gameplay_.dial_room().offers_hint())
    menu.items.insert(menu.items.begin() + 1, and_resume("Show a hint", [this] { gameplay_.dial_room().show_hint(); }));
  if (!gameplay_.files().preset().empty())
    menu.items.insert(menu.items.begin() + 1,
                      and_resume("Use the usual physics", [this] { gameplay_.files().choose_preset(""); }));
  return menu;
}

} // namespace hangtime

// Which menu is up, what each holds, and where each leads.
#pragma once

#include "game/gameplay.hpp"
#include "game/menu.hpp"

namespace hangtime {

enum class Screen { playing, title, levels, pause, options, controls, results, ending };

class Screens {
public:
  /// Without `menus_between_levels`, the goal leads straight on.
  Screens(Context& context, Gameplay& gameplay, bool menus_between_levels, std::function<void()> quit);

  [[nodiscard]] Screen current() const { return current_; }
  [[nodiscard]] const Menu& menu() const { return menu_; }
  [[nodiscard]] const MenuItem& selected() const { return menu_.items[selected_]; }
  void show(Screen screen);
  /// Takes the key or button that is being waited for, if one is.
  bool capture(const SDL_Event& event);
  void press(Actions pressed);
  void after_goal();
  void draw();

private:
  struct Entry {
    std::filesystem::path path;
    SharedLevel file;
    LevelRecord record;
  };

  void rebuild();
  void start(const std::filesystem::path& level);
  void go_on();
  [[nodiscard]] std::vector<Entry> entries(Series series) const;
  [[nodiscard]] MenuItem link(std::string label, Screen screen);
  [[nodiscard]] MenuItem level_item(std::string label, const Entry& entry);

  Menu title_menu();
  Menu levels_menu();
  Menu pause_menu();
  Menu results_menu();
  Menu ending_menu();
  Menu options_menu();
  Menu controls_menu();
  MenuItem tenths_item(std::string label, int& value, int least, std::string hint = {});
  MenuItem switch_item(std::string label, bool& value, std::string hint = {});
  void preferences_changed();

  Context& context_;
  Gameplay& gameplay_;
  bool menus_between_levels_;
  std::function<void()> quit_;
  Screen current_ = Screen::playing;
  /// The title or the pause menu: where the lists go back to.
  Screen home_ = Screen::title;
  Menu menu_;
  std::size_t selected_ = 0;
  std::optional<Action> rebinding_;
};

} // namespace hangtime

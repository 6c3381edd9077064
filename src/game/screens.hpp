// Which menu is up, what each holds, and where each leads.
#pragma once

#include "game/gameplay.hpp"
#include "game/menu.hpp"

namespace hangtime {

enum class Screen { playing, title, levels, pause, options, controls, results, ending, tour_summary, question };

class Screens {
public:
  /// What a menu may ask of the game.
  struct Requests {
    std::function<void()> quit;
    std::function<void()> tune;
    /// Back to the game that the program comes with.
    std::function<void()> leave_game;
  };

  /// Without `menus_between_levels`, the goal leads straight on.
  Screens(Context& context, Gameplay& gameplay, bool menus_between_levels, Requests requests);

  [[nodiscard]] Screen current() const { return current_; }
  [[nodiscard]] const Menu& menu() const { return menu_; }
  [[nodiscard]] const MenuItem& selected() const { return menu_.items[selected_]; }
  void show(Screen screen);
  /// Makes the menu again, if it shows the game's title, levels or ending.
  void refresh();
  /// Puts this menu up. Any answer, and going back, first returns to the screen that was up before.
  void ask(Menu question);
  /// Takes the key or button that is being waited for, if one is.
  bool capture(const SDL_Event& event);
  void press(Actions pressed);
  void point(const SDL_Event& event);
  void after_goal();
  /// Returns whether anything on the menu is moving.
  bool update(double seconds);
  [[nodiscard]] std::string_view tune() const;
  void draw();

private:
  struct Entry {
    GameLevel level;
    /// Null if it is missing or broken, as `error` then says.
    SharedLevel file;
    std::string error;
    LevelRecord record{};
    /// Of its other versions.
    LevelRecord earlier{};
  };

  void rebuild();
  void go_on();
  [[nodiscard]] const GameFile& game() const { return gameplay_.files().game().file(); }
  /// Of the level that is open; nothing if it is not one of the game's.
  [[nodiscard]] std::optional<Series> present_series() const;
  /// Opens the next of that series that can be read, and returns whether there was one.
  bool open_next(Series series);
  [[nodiscard]] Entry entry_for(const GameLevel& level) const;
  /// Those that can be played.
  [[nodiscard]] std::vector<Entry> entries(Series series) const;
  [[nodiscard]] MenuItem listed_item(std::string label, const Entry& entry, std::size_t gems);
  [[nodiscard]] Menu closing_menu(const Ending& ending);
  [[nodiscard]] MenuItem link(std::string label, Screen screen);
  [[nodiscard]] MenuItem level_item(std::string label, const Entry& entry);

  /// Of the game's levels, each in the version where the most were found.
  [[nodiscard]] std::size_t gems_found() const;
  [[nodiscard]] Align side_away_from_player() const;

  Menu title_menu();
  Menu levels_menu();
  Menu pause_menu();
  Menu results_menu();
  Menu ending_menu();
  Menu tour_summary_menu();
  Menu options_menu();
  Menu controls_menu();
  MenuItem tenths_item(std::string label, int& value, int least, std::string hint = {});
  MenuItem switch_item(std::string label, bool& value, std::string hint = {});
  void preferences_changed();

  Context& context_;
  Gameplay& gameplay_;
  bool menus_between_levels_;
  Requests requests_;
  Screen current_ = Screen::playing;
  /// The title or the pause menu: where the lists go back to.
  Screen home_ = Screen::title;
  Screen before_question_ = Screen::playing;
  Menu menu_;
  std::size_t selected_ = 0;
  /// Where the cursor was left in each menu.
  std::map<Screen, std::size_t> cursors_;
  double seconds_up_ = 0;
  std::optional<Action> rebinding_;
};

} // namespace hangtime

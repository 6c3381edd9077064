// Which menu is up, what each holds, and where each leads.
#pragma once

#include "game/gameplay.hpp"
#include "game/map_screen.hpp"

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
  [[nodiscard]] const MenuItem& selected() const { return menu_.items[cursor()]; }
  /// How the menu of `Screen::levels` is shown.
  [[nodiscard]] const MapScreen& map() const { return map_; }
  /// What a finger may touch to choose that item, in pixels of the art.
  [[nodiscard]] SDL_Rect target_of(std::size_t item) const {
    return current_ == Screen::levels ? map_.target_of(item) : row_of_menu(context_, menu_, selected_, item);
  }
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
  /// Whether `draw` covers the whole screen.
  [[nodiscard]] bool hides_level() const { return scene() != Scene::level; }
  void draw();

private:
  struct Entry {
    GameLevel level;
    /// Null if it is missing or broken, as `error` then says.
    SharedLevel file;
    std::string error;
    std::string record_name{};
    LevelRecord record{};
    /// Of its other versions.
    LevelRecord earlier{};

    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool is_dial_room() const { return file && !file->dials.empty(); }
    /// In the version where the most were found.
    [[nodiscard]] std::size_t most_gems() const { return std::max(record.gems.size(), earlier.gems.size()); }
  };
  /// What is behind a menu.
  enum class Scene { level, title, map, moon };

  void rebuild();
  [[nodiscard]] std::size_t cursor() const { return current_ == Screen::levels ? map_.selected() : selected_; }
  [[nodiscard]] Scene scene() const;
  /// The menu waits until the player has come down on the moon.
  [[nodiscard]] bool is_landing() const;
  void draw_title_picture();
  /// From the level that is open, won or not, to what comes after it.
  void go_on();
  void start(const GameLevel& level);
  /// Starts it, after a hop on the map.
  void travel_to(const Entry& entry);
  [[nodiscard]] const GameFile& game() const { return gameplay_.files().game().file(); }
  /// Of the level that is open; nothing if it is not one of the game's.
  [[nodiscard]] std::optional<Series> present_series() const;
  [[nodiscard]] Entry entry_for(const GameLevel& level) const;
  /// Those that can be played.
  [[nodiscard]] std::vector<Entry> entries(Series series) const;
  /// Those after the open level in its series, but for dial rooms that have been won.
  [[nodiscard]] std::vector<Entry> entries_ahead() const;
  /// Nothing once all is done.
  [[nodiscard]] std::optional<Entry> entry_to_continue() const;
  [[nodiscard]] Stop stop_for(const Entry& entry, int number, std::size_t gems) const;
  [[nodiscard]] MenuItem listed_item(std::string label, const Entry& entry, std::size_t gems);
  [[nodiscard]] Menu closing_menu(const Ending& ending);
  [[nodiscard]] MenuItem link(std::string label, Screen screen);
  [[nodiscard]] MenuItem level_item(std::string label, const Entry& entry);

  [[nodiscard]] std::size_t gems_found() const;
  [[nodiscard]] Align side_away_from_player() const;

  Menu title_menu();
  Menu levels_menu();
  Menu pause_menu();
  Menu results_menu();
  void add_lesson(Menu& results);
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
  MapScreen map_{context_};
  /// The level that the title leads to.
  SharedLevel behind_title_;
  double seconds_up_ = 0;
  double seconds_since_goal_ = 0;
  std::optional<Action> rebinding_;
};

} // namespace hangtime

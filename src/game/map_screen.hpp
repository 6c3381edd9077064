// Shows a menu of levels as a map that the player hops about on. Its items are the stops, and then "Back".
#pragma once

#include "game/map_layout.hpp"
#include "game/menu.hpp"

namespace hangtime {

class MapScreen {
public:
  explicit MapScreen(Context& context) : context_(context) {}

  /// The player stands at the stop `selected`.
  void open(std::vector<Stop> stops, std::size_t selected);
  /// Hops to that stop, and then starts it, unless the player does something else first.
  void set_off_for(std::size_t stop);
  void press(const Menu& menu, Actions pressed);
  void point(const Menu& menu, const SDL_Event& event);
  /// Returns whether the picture has changed.
  bool update(double seconds);
  void draw(const Menu& menu);

  [[nodiscard]] std::size_t selected() const { return selected_; }
  /// It has set off for a stop, and it is time to start that.
  [[nodiscard]] bool has_arrived() const;
  [[nodiscard]] const std::vector<Stop>& stops() const { return stops_; }
  /// What a finger may touch to choose that item, in pixels of the art. It may be off the screen.
  [[nodiscard]] SDL_Rect target_of(std::size_t item) const;

private:
  struct Card {
    SDL_Rect plate;
    SDL_Rect button;
    int text_width;
  };

  void fit_to_screen();
  void select(std::size_t stop);
  void scroll_to(double top);
  void bring_into_view();
  void click(const Menu& menu, SDL_Point pointer);
  [[nodiscard]] std::optional<std::size_t> stop_at(const Menu& menu, SDL_Point pointer) const;
  [[nodiscard]] SDL_Point player_feet() const;
  [[nodiscard]] Card card_for(const MenuItem& item) const;
  [[nodiscard]] std::string button_label(Action action, std::string_view words) const;
  void draw_card(const MenuItem& item) const;

  Context& context_;
  std::vector<Stop> stops_;
  std::size_t selected_ = 0;
  MapLayout layout_;
  /// What `layout_` was made for.
  SDL_Rect screen_{};
  bool for_fingers_ = false;

  /// The row of the map at the top of the screen, and the one that is sliding there.
  double top_ = 0;
  double wanted_top_ = 0;
  /// Where the pointer came down, while it is down.
  std::optional<SDL_Point> held_at_;
  double top_when_held_ = 0;
  bool is_dragged_ = false;

  double time_ = 0;
  SDL_Point hop_from_{};
  double hop_ends_ = 0;
  double hop_time_ = 1;
  bool faces_left_ = false;
  bool is_setting_off_ = false;
};

} // namespace hangtime

// The menus that end the game and the tour.
#include "game/screens.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {

Menu Screens::closing_menu(const Ending& ending) {
  Menu menu{.title = ending.title,
            .text = context_.prompts().fill_in(ending.text),
            .items = {link("Levels", Screen::levels), link("Title", Screen::title)},
            .back = [this] { show(Screen::title); },
            .width = ending.text.size() + ending.credits.size() > 400 ? 400
                     : ending.rows.empty()                            ? 240
                                                                      : 270,
            .small_print = context_.prompts().fill_in(ending.credits)};
  for (const auto& [label, value] : ending.rows) menu.figures.push_back({label, value});
  return menu;
}

Menu Screens::ending_menu() {
  double seconds = 0;
  std::int64_t deaths = 0;
  std::size_t timed = 0;
  std::size_t all_gems = 0;
  std::size_t stars = 0;
  std::size_t pars = 0;
  std::size_t levels = 0;
  std::size_t rooms = 0;
  std::size_t rooms_won = 0;
  for (const Entry& entry : entries(Series::game)) {
    all_gems += entry.file->level.gem_count();
    if (entry.is_dial_room()) {
      ++rooms;
      rooms_won += entry.record.finished ? 1 : 0;
      continue;
    }
    ++levels;
    pars += entry.file->par > 0 ? 1 : 0;
    const double best = entry.record.best > 0 ? entry.record.best : entry.record.best_apart;
    seconds += best;
    timed += best > 0 ? 1 : 0;
    deaths += entry.record.deaths;
    stars += beats_par(entry.record.best, *entry.file) ? 1 : 0;
  }
  const std::size_t gems = gems_found();
  Menu menu = closing_menu(game().ending);
  if (levels > 0) {
    menu.figures.push_back(
        {timed == levels ? "Total time" : fmt::format("Time for {} of {} levels", timed, levels), clock_text(seconds)});
    menu.figures.push_back({"Falls", std::to_string(deaths), deaths == 0});
  }
  if (rooms > 0) menu.figures.push_back({"Dial rooms", fmt::format("{}/{}", rooms_won, rooms), rooms_won == rooms});
  if (all_gems > 0) menu.figures.push_back({"Gems", fmt::format("◆ {}/{}", gems, all_gems), gems >= all_gems});
  if (pars > 0) menu.figures.push_back({"Under par", fmt::format("★ {}/{}", stars, pars), stars == pars});
  menu.cheer = "Thank you!";
  menu.side = side_away_from_player();
  if (const std::vector<Entry> ahead = entries_ahead(); !ahead.empty())
    menu.items.insert(menu.items.begin(), {"One more room", [this, room = ahead.front()] { travel_to(room); }});
  // On a phone all that would hide the moon, so the totals have a page of their own.
  if (context_.in_art_pixels(context_.canvas.area()).h < 340) {
    const Menu totals{.title = "Your journey",
                      .items = {{"Back"}},
                      .width = std::max(menu.width, 272),
                      .figures = std::exchange(menu.figures, {}),
                      .small_print = std::exchange(menu.small_print, "")};
    menu.items.back() = {"Totals and credits", [this, totals] { ask(totals); }};
  }
  return menu;
}

Menu Screens::tour_summary_menu() {
  Menu menu = closing_menu(game().tour_ending);
  // Its rows are the keys that the tour was about.
  if (game().has_panel && !menu.figures.empty())
    menu.items.insert(menu.items.begin(), {"Change them in the panel", requests_.tune});
  return menu;
}

} // namespace hangtime

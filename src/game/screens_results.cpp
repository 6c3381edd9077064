// The menu that ends a level.
#include "game/screens.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

std::string against(double seconds, double mark) {
  return fmt::format("{}   {:.2f} s {}", clock_text(mark), std::abs(seconds - mark),
                     seconds <= mark ? "under" : "over");
}

} // namespace

/// After a game's last dial room, it also offers every number there is.
void Screens::add_lesson(Menu& results) {
  results.text = context_.prompts().fill_in(gameplay_.dial_room().lesson());
  results.width = 260;
  const GameLevel* present = gameplay_.files().level_in_game();
  const GameLevel* last_room = nullptr;
  const GameLevel* first_level = nullptr;
  for (const GameLevel& level : game().levels) {
    const SharedLevel file = gameplay_.files().game().load(level).level;
    if (file && !file->dials.empty()) last_room = &level;
    if (file && file->dials.empty() && first_level == nullptr) first_level = &level;
  }
  if (present == nullptr || present != last_room || !game().has_panel) return;
  const auto tune = [this, level = first_level != nullptr ? *first_level : *present] {
    if (gameplay_.open(level.path, level.choice)) requests_.tune();
  };
  results.items.insert(results.items.begin() + 1, {"Turn every dial", tune});
  results.small_print = context_.prompts().fill_in(
      fmt::format("The game has {} numbers like that one. {{panel}} opens them all, in any level.", tunables().size()));
}

Menu Screens::results_menu() {
  const Result& result = gameplay_.result();
  const LevelFile& file = *gameplay_.playthrough().file();
  const bool counts = result.category == Category::standard;
  const bool has_star = counts && beats_par(result.seconds, file);
  const auto retry = [this] {
    gameplay_.restart();
    show(Screen::playing);
  };
  Menu menu{.title = file.name,
            .items = {{"Go on", [this] { go_on(); }},
                      {"Try again", retry},
                      link("Levels", Screen::levels),
                      link("Title", Screen::title)},
            .width = 220,
            .figures = {{"Time", clock_text(result.seconds), counts && result.is_new_best}},
            .side = side_away_from_player()};
  if (file.par > 0) menu.figures.push_back({has_star ? "★ Par" : "Par", against(result.seconds, file.par), has_star});
  if (counts && result.best_before > 0)
    menu.figures.push_back({"Best", against(result.seconds, result.best_before), result.is_new_best});
  if (const std::size_t gems = file.level.gem_count(); gems > 0)
    menu.figures.push_back({"Gems", fmt::format("◆ {}/{}", result.gems, gems), result.gems == gems});
  menu.figures.push_back({"Falls", result.deaths == 0 ? "none" : std::to_string(result.deaths), result.deaths == 0});
  if (!file.dials.empty()) add_lesson(menu);
  if (!counts)
    (menu.text.empty() ? menu.text : menu.small_print) =
        result.category == Category::changed ? "Tuned or assisted, so kept apart" : "Practice, so not kept";

  if (counts && result.is_new_best)
    menu.cheer = result.best_before > 0 ? "A new best!" : has_star ? "Under par!" : "Well hopped!";
  const std::size_t gems = gems_found();
  const std::size_t before = gems - std::min(result.new_gems, gems);
  for (const GameLevel& bonus : game().levels_of(Series::bonus)) {
    if (present_series() == Series::game && before < bonus.gems && gems >= bonus.gems) menu.cheer = "A bonus level!";
  }
  return menu;
}

} // namespace hangtime

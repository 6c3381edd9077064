// The menus that end a level, the game and the tour.
#include "game/screens.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

std::string against(double seconds, double mark) {
  return fmt::format("{}   {:.2f} s {}", clock_text(mark), std::abs(seconds - mark),
                     seconds <= mark ? "under" : "over");
}

} // namespace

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
  if (!counts)
    menu.text = result.category == Category::changed ? "Tuned or assisted, so kept apart" : "Practice, so not kept";

  if (counts && result.is_new_best)
    menu.cheer = result.best_before > 0 ? "A new best!" : has_star ? "Under par!" : "Well hopped!";
  const std::size_t gems = gems_found();
  const std::size_t opened = gems / gems_for_a_bonus;
  const bool in_the_game = context_.catalogue.series_of(gameplay_.files().path_of(Layer::level)) == Series::game;
  if (in_the_game && opened > (gems - std::min(result.new_gems, gems)) / gems_for_a_bonus &&
      opened <= context_.catalogue.levels(Series::bonus).size())
    menu.cheer = "A bonus level!";
  return menu;
}

Menu Screens::ending_menu() {
  double seconds = 0;
  std::int64_t deaths = 0;
  std::size_t timed = 0;
  std::size_t all_gems = 0;
  std::size_t stars = 0;
  const std::vector<Entry> game = entries(Series::game);
  for (const Entry& entry : game) {
    const double best = entry.record.best > 0 ? entry.record.best : entry.record.best_apart;
    seconds += best;
    timed += best > 0 ? 1 : 0;
    deaths += entry.record.deaths;
    all_gems += entry.file->level.gem_count();
    stars += beats_par(entry.record.best, *entry.file) ? 1 : 0;
  }
  const std::size_t gems = gems_found();
  return {
      .title = "The moon",
      .text = "There was nothing left to jump to but the moon. So you did.",
      .items = {link("Levels", Screen::levels), link("Title", Screen::title)},
      .back = [this] { show(Screen::title); },
      .width = 240,
      .figures = {{timed == game.size() ? "Total time" : fmt::format("Time for {} of {} levels", timed, game.size()),
                   clock_text(seconds)},
                  {"Falls", std::to_string(deaths), deaths == 0},
                  {"Gems", fmt::format("◆ {}/{}", gems, all_gems), gems >= all_gems},
                  {"Under par", fmt::format("★ {}/{}", stars, game.size()), stars == game.size()}},
      .cheer = "Thank you!",
      .small_print = context_.prompts().fill_in(
          "hangtime was made with SDL and Dear ImGui. It learnt to jump from Celeste, Super Mario Bros. and Sonic the "
          "Hedgehog.\n\nEvery number behind that jump is yours to change: press {panel} in any level."),
      .side = side_away_from_player()};
}

Menu Screens::tour_summary_menu() {
  return {.title = "That was the tour",
          .text = "You began with a plain parabola. Each trick that you felt since then is a number or two:",
          .items = {{"Change them in the panel", requests_.tune},
                    link("Levels", Screen::levels),
                    link("Title", Screen::title)},
          .back = [this] { show(Screen::title); },
          .width = 270,
          .figures = {{"A heavier fall", "fall.gravity_scale"},
                      {"Letting go early", "jump.release"},
                      {"Coyote time", "jump.coyote_time"},
                      {"The jump buffer", "jump.buffer_time"},
                      {"Forgiving corners", "jump.corner_correction"},
                      {"Hang time", "jump.apex_gravity_scale"}}};
}

} // namespace hangtime

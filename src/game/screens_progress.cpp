// The menus that lead through the game.
#include "game/screens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

std::string gem_marks(std::size_t found, std::size_t all) {
  if (all > 8) return fmt::format("◆ {}/{}", found, all);
  std::string marks;
  for (std::size_t gem = 0; gem < all; ++gem) marks += gem < found ? "◆" : "◇";
  return marks;
}

bool beats_par(double seconds, const LevelFile& file) { return seconds > 0 && seconds <= file.par; }

} // namespace

std::vector<Screens::Entry> Screens::entries(Series series) const {
  std::vector<Entry> list;
  for (const std::filesystem::path& path : context_.catalogue.levels(series)) {
    try {
      const SharedLevel file = open_level(Source::read(path));
      list.push_back({path, file, record_named(context_.saves.progress, record_name(path, *file))});
    } catch (const FileError& error) {
      context_.notices.warn(error.problems().back().text());
    }
  }
  return list;
}

MenuItem Screens::level_item(std::string label, const Entry& entry) {
  return {.label = std::move(label), .choose = [this, path = entry.path] { start(path); }, .preview = entry.file};
}

Menu Screens::title_menu() {
  Menu menu{.title = ""};
  const std::vector<Entry> game = entries(Series::game);
  const auto unfinished =
      std::find_if(game.begin(), game.end(), [](const Entry& entry) { return !entry.record.finished; });
  const auto next = unfinished == game.end() ? game.begin() : unfinished;
  if (!game.empty()) menu.items.push_back(level_item(next == game.begin() ? "Play" : "Continue", *next));
  menu.items.push_back(link("Levels", Screen::levels));
  if (const std::vector<Entry> tour = entries(Series::tour); !tour.empty())
    menu.items.push_back(level_item("The tour of a jump", tour.front()));
  menu.items.push_back(link("Options", Screen::options));
  menu.items.push_back({"Quit", quit_});
  const SharedLevel behind = menu.items.front().preview;
  for (MenuItem& item : menu.items) item.preview = behind;
  return menu;
}

Menu Screens::levels_menu() {
  Menu menu{.title = "Levels", .back = [this] { show(home_); }, .width = 250};
  for (const Series series : {Series::game, Series::extra}) {
    for (const Entry& entry : entries(series)) {
      const LevelRecord& record = entry.record;
      MenuItem item = level_item(
          series == Series::game ? fmt::format("{:02}  {}", menu.items.size() + 1, entry.file->name) : entry.file->name,
          entry);
      std::string time = record.finished ? "✓" : "";
      if (record.best > 0) time = (beats_par(record.best, *entry.file) ? "★ " : "") + clock_text(record.best);
      item.value = time + "   " + gem_marks(record.gems.size(), entry.file->level.gem_count());
      item.hint = entry.file->par > 0 ? "★ under " + clock_text(entry.file->par) : "No hurry here.";
      if (record.best_apart > 0) item.hint += "  ·  tuned or assisted " + clock_text(record.best_apart);
      if (entry.path == gameplay_.files().path_of(Layer::level)) selected_ = menu.items.size();
      menu.items.push_back(std::move(item));
    }
  }
  menu.items.push_back(link("Back", home_));
  return menu;
}

Menu Screens::pause_menu() {
  const auto restart = [this] {
    gameplay_.restart();
    show(Screen::playing);
  };
  return {.title = "Paused",
          .items = {link("Resume", Screen::playing),
                    {"Restart", restart},
                    link("Levels", Screen::levels),
                    link("Options", Screen::options),
                    link("Title", Screen::title),
                    {"Quit", quit_}},
          .back = [this] { show(Screen::playing); }};
}

Menu Screens::results_menu() {
  const Result& result = gameplay_.result();
  const LevelFile& file = *gameplay_.playthrough().file();
  const LevelRecord record = gameplay_.record();
  std::string text = "Time " + clock_text(result.seconds);
  if (result.category == Category::standard) {
    text += result.is_new_best ? "  ·  a new best!" : "  ·  best " + clock_text(record.best);
    if (file.par > 0)
      text += fmt::format("\n{} {}", beats_par(result.seconds, file) ? "★ Under the par of" : "Par is",
                          clock_text(file.par));
  } else {
    text += result.category == Category::changed ? "\nTuned or assisted, so kept apart" : "\nPractice, so not kept";
  }
  text += fmt::format("\nGems {}/{}  ·  {}", result.gems, file.level.gem_count(),
                      result.deaths == 0 ? "No falls"
                                         : fmt::format("{} fall{}", result.deaths, result.deaths == 1 ? "" : "s"));
  const auto retry = [this] {
    gameplay_.restart();
    show(Screen::playing);
  };
  return {.title = file.name,
          .text = text,
          .items = {{"Go on", [this] { go_on(); }},
                    {"Try again", retry},
                    link("Levels", Screen::levels),
                    link("Title", Screen::title)},
          .width = 230};
}

Menu Screens::ending_menu() {
  std::size_t gems = 0;
  std::size_t all_gems = 0;
  std::size_t stars = 0;
  const std::vector<Entry> game = entries(Series::game);
  for (const Entry& entry : game) {
    gems += entry.record.gems.size();
    all_gems += entry.file->level.gem_count();
    stars += beats_par(entry.record.best, *entry.file) ? 1 : 0;
  }
  home_ = Screen::title;
  return {.title = "The top of the world",
          .text = fmt::format("There is nothing left to jump to but the moon.\nThank you for playing.\n\n◆ {}/{} gems  "
                              "   ★ {}/{} under par\n\n{}",
                              gems, all_gems, stars, game.size(),
                              context_.prompts().fill_in(
                                  "Every number behind that jump is yours to change: press {panel} in any level.")),
          .items = {link("Levels", Screen::levels), link("Title", Screen::title)},
          .back = [this] { show(Screen::title); },
          .width = 260};
}

} // namespace hangtime

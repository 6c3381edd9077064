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

} // namespace

std::vector<Screens::Entry> Screens::entries(Series series) const {
  std::vector<Entry> list;
  for (const std::filesystem::path& path : context_.catalogue.levels(series)) {
    try {
      const SharedLevel file = open_level(Source::read(path));
      const std::string name = record_name(path, *file);
      list.push_back(
          {path, file, record_named(context_.saves.progress, name), earlier_record(context_.saves.progress, name)});
    } catch (const FileError& error) {
      context_.notices.warn(error.problems().back().text());
    }
  }
  return list;
}

std::size_t Screens::gems_found() const {
  std::size_t gems = 0;
  for (const Entry& entry : entries(Series::game))
    gems += std::max(entry.record.gems.size(), entry.earlier.gems.size());
  return gems;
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
  if (context_.can_quit) menu.items.push_back({"Quit", requests_.quit});
  const SharedLevel behind = menu.items.front().preview;
  for (MenuItem& item : menu.items) item.preview = behind;
  return menu;
}

Menu Screens::levels_menu() {
  Menu menu{.title = "Levels", .back = [this] { show(home_); }, .width = 250};
  const std::size_t gems = gems_found();
  std::size_t gems_wanted = 0;
  for (const Series series : {Series::game, Series::bonus, Series::extra}) {
    for (const Entry& entry : entries(series)) {
      const LevelRecord& record = entry.record;
      MenuItem item = level_item(
          series == Series::game ? fmt::format("{:02}  {}", menu.items.size() + 1, entry.file->name) : entry.file->name,
          entry);
      std::string time = record.finished ? "✓" : "";
      if (entry.earlier.best > 0) time = "✓ (" + clock_text(entry.earlier.best) + ")";
      if (record.best > 0) time = (beats_par(record.best, *entry.file) ? "★ " : "") + clock_text(record.best);
      item.value = time + "   " + gem_marks(record.gems.size(), entry.file->level.gem_count());
      item.hint = entry.file->par > 0 ? "★ under " + clock_text(entry.file->par) : "No hurry here.";
      if (record.best_apart > 0) item.hint += "  ·  tuned or assisted " + clock_text(record.best_apart);
      if (entry.earlier.best > 0)
        item.hint += "\n" + clock_text(entry.earlier.best) + " on an earlier version of this level";
      if (series == Series::bonus && gems < (gems_wanted += gems_for_a_bonus)) {
        item.choose = nullptr;
        item.value = fmt::format("◆ {}/{}", gems, gems_wanted);
        item.hint = fmt::format("A bonus level. It opens at {} gems.", gems_wanted);
      }
      if (entry.path == gameplay_.files().path_of(Layer::level)) selected_ = menu.items.size();
      menu.items.push_back(std::move(item));
    }
  }
  menu.items.push_back(link("Back", home_));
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
  if (!gameplay_.files().preset().empty())
    menu.items.insert(menu.items.begin() + 1,
                      and_resume("Use the usual physics", [this] { gameplay_.files().choose_preset(""); }));
  return menu;
}

} // namespace hangtime

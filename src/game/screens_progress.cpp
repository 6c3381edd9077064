// The menus that lead through the game.
#include "game/screens.hpp"

#include "formats/disk.hpp"
#include "game/level_search.hpp"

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

std::string cut_to_fit(std::string label, const Font& font, int width) {
  if (font.width(label) <= width) return label;
  std::string_view rest = label;
  return std::string{font.take_line(rest, width - font.width("…"))} + "…";
}

} // namespace

Screens::Entry Screens::entry_for(const GameLevel& level) const {
  const LiveGame::Loaded& loaded = gameplay_.files().game().load(level);
  Entry entry{level, loaded.level, loaded.error};
  if (!entry.file) return entry;
  // A level that was only found in the visitor's folder is none of the game's.
  const std::string name =
      level.identity.empty() ? record_name(level.path, *entry.file) : gameplay_.record_name_of(level, *entry.file);
  entry.record = record_named(context_.saves.progress, name);
  entry.earlier = earlier_record(context_.saves.progress, name);
  return entry;
}

std::vector<Screens::Entry> Screens::entries(Series series) const {
  std::vector<Entry> list;
  for (const GameLevel& level : game().levels_of(series)) {
    if (Entry entry = entry_for(level); entry.file) list.push_back(std::move(entry));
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
  const auto start = [this, path = entry.level.path, choice = entry.level.choice] {
    if (gameplay_.open(path, choice)) show(Screen::playing);
  };
  return {.label = std::move(label), .choose = start, .preview = entry.file};
}

Menu Screens::title_menu() {
  Menu menu{.title = "", .name_of_game = game().title};
  const std::vector<Entry> levels = entries(Series::game);
  const auto unfinished =
      std::find_if(levels.begin(), levels.end(), [](const Entry& entry) { return !entry.record.finished; });
  const auto next = unfinished == levels.end() ? levels.begin() : unfinished;
  if (!levels.empty()) menu.items.push_back(level_item(next == levels.begin() ? "Play" : "Continue", *next));
  menu.items.push_back(link("Levels", Screen::levels));
  if (const std::vector<Entry> tour = entries(Series::tour); !tour.empty())
    menu.items.push_back(level_item(game().tour_title, tour.front()));
  menu.items.push_back(link("Options", Screen::options));
  if (context_.can_quit) menu.items.push_back({"Quit", requests_.quit});
  if (!context_.can_quit && !gameplay_.files().game().is_shipped())
    menu.items.push_back({"Leave this game", requests_.leave_game});
  const SharedLevel behind = menu.items.front().preview;
  for (MenuItem& item : menu.items) {
    item.preview = behind;
    menu.width = std::max(menu.width, context_.sprites.font.width(item.label) + 36);
  }
  return menu;
}

MenuItem Screens::listed_item(std::string label, const Entry& entry, std::size_t gems) {
  label = cut_to_fit(std::move(label), context_.sprites.font, 150);
  if (!entry.file) return {.label = std::move(label), .value = "✗", .hint = entry.error};
  const LevelRecord& record = entry.record;
  MenuItem item = level_item(std::move(label), entry);
  std::string time = record.finished ? "✓" : "";
  if (entry.earlier.best > 0) time = "✓ (" + clock_text(entry.earlier.best) + ")";
  if (record.best > 0) time = (beats_par(record.best, *entry.file) ? "★ " : "") + clock_text(record.best);
  item.value = time + "   " + gem_marks(record.gems.size(), entry.file->level.gem_count());
  item.hint = entry.file->par > 0 ? "★ under " + clock_text(entry.file->par) : "No hurry here.";
  if (record.best_apart > 0) item.hint += "  ·  tuned or assisted " + clock_text(record.best_apart);
  if (entry.earlier.best > 0)
    item.hint += "\n" + clock_text(entry.earlier.best) + " on an earlier version of this level";
  if (gems < entry.level.gems) {
    item.choose = nullptr;
    item.value = fmt::format("◆ {}/{}", gems, entry.level.gems);
    item.hint = fmt::format("A bonus level. It opens at {} gems.", entry.level.gems);
  }
  return item;
}

Menu Screens::levels_menu() {
  Menu menu{.title = "Levels", .back = [this] { show(home_); }, .width = 250};
  const std::size_t gems = gems_found();
  const auto add = [&](const GameLevel& level, bool is_open) {
    const Entry entry = entry_for(level);
    const std::string name = entry.file ? entry.file->name : utf8_of(level.path.filename());
    if (is_open) selected_ = menu.items.size();
    menu.items.push_back(listed_item(
        level.series == Series::game ? fmt::format("{:02}  {}", menu.items.size() + 1, name) : name, entry, gems));
  };
  const GameLevel* present = gameplay_.files().level_in_game();
  for (const GameLevel& level : game().levels) {
    if (level.series != Series::tour) add(level, &level == present);
  }
  if (!context_.own_levels.empty() && gameplay_.files().game().is_shipped()) {
    const std::filesystem::path open = identity_of(gameplay_.files().path_of(Layer::level));
    for (const std::filesystem::path& file : levels_in(context_.own_levels)) {
      add({.path = file, .series = Series::extra}, identity_of(file) == open);
      if (menu.items.back().choose) menu.items.back().hint = "Your own, in " + utf8_of(file.filename());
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

// The order of a game: where "Continue" and a goal lead, and the map of it all.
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

} // namespace

Screens::Entry Screens::entry_for(const GameLevel& level) const {
  const LiveGame::Loaded& loaded = gameplay_.files().game().load(level);
  Entry entry{level, loaded.level, loaded.error};
  if (!entry.file) return entry;
  // A level that was only found in the visitor's folder is none of the game's.
  entry.record_name =
      level.identity.empty() ? record_name(level.path, *entry.file) : gameplay_.record_name_of(level, *entry.file);
  entry.record = record_named(context_.saves.progress, entry.record_name);
  entry.earlier = earlier_record(context_.saves.progress, entry.record_name);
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
  for (const Entry& entry : entries(Series::game)) gems += entry.most_gems();
  return gems;
}

std::optional<Screens::Entry> Screens::entry_to_continue() const {
  // A dial room is offered once, and not after the level that follows it has been finished.
  std::optional<Entry> room;
  for (Entry& entry : entries(Series::game)) {
    if (!entry.is_dial_room() && !entry.record.finished) return room ? room : entry;
    if (!entry.is_dial_room()) room.reset();
    if (entry.is_dial_room() && !room && !has_record(context_.saves.progress, entry.record_name))
      room = std::move(entry);
  }
  return room;
}

std::vector<Screens::Entry> Screens::entries_ahead() const {
  const GameLevel* present = gameplay_.files().level_in_game();
  std::vector<Entry> ahead;
  bool is_later = false;
  for (const GameLevel& level : game().levels) {
    if (is_later && level.series == present->series) {
      Entry entry = entry_for(level);
      if (entry.file && !(entry.is_dial_room() && entry.record.finished)) ahead.push_back(std::move(entry));
    }
    is_later = is_later || &level == present;
  }
  return ahead;
}

void Screens::start(const GameLevel& level) {
  if (!gameplay_.open(level.path, level.choice)) return;
  // A dial room's record says that it has been met, even if it is never won.
  const Entry entry = entry_for(level);
  if (entry.is_dial_room() && context_.saves.progress.emplace(entry.record_name, entry.record).second)
    context_.saves.save_progress();
  show(Screen::playing);
}

void Screens::travel_to(const Entry& entry) {
  if (!menus_between_levels_ || entry.level.series != Series::game) return start(entry.level);
  cursors_.erase(Screen::levels);
  show(Screen::levels);
  // The game's own levels come first, there as here.
  map_.set_off_for(static_cast<std::size_t>(game().find(entry.level.path, entry.level.choice) - game().levels.data()));
}

void Screens::go_on() {
  const std::optional<Series> series = present_series();
  const LevelFile& file = *gameplay_.playthrough().file();
  if (series == Series::game || series == Series::tour) {
    const auto are_all_rooms = [](const std::vector<Entry>& list) {
      return std::all_of(list.begin(), list.end(), [](const Entry& entry) { return entry.is_dial_room(); });
    };
    // Dial rooms that follow the last level come after the ending.
    const std::vector<Entry> ahead = entries_ahead();
    const bool ends = file.dials.empty() ? are_all_rooms(ahead) : ahead.empty() && are_all_rooms(entries(*series));
    if (series == Series::tour && ahead.empty()) return show(Screen::tour_summary);
    if (series == Series::game && ends) return show(Screen::ending);
    return ahead.empty() ? show(Screen::levels) : travel_to(ahead.front());
  }
  if (series == Series::bonus && menus_between_levels_) return show(Screen::levels);
  const std::string next_in_file = file.next_level;
  if (series || next_in_file.empty() ||
      !gameplay_.open(gameplay_.files().path_of(Layer::level), {.name = next_in_file}))
    gameplay_.restart();
  show(Screen::playing);
}

MenuItem Screens::level_item(std::string label, const Entry& entry) {
  return {.label = std::move(label), .choose = [this, level = entry.level] { start(level); }};
}

MenuItem Screens::listed_item(std::string label, const Entry& entry, std::size_t gems) {
  if (!entry.file) return {.label = std::move(label), .value = "✗", .hint = entry.error};
  if (gems < entry.level.gems) {
    return {.label = std::move(label),
            .value = fmt::format("◆ {}/{}", gems, entry.level.gems),
            .hint = fmt::format("A bonus level. It opens at {} gems.", entry.level.gems)};
  }
  const LevelRecord& record = entry.record;
  MenuItem item = level_item(std::move(label), entry);
  item.value = record.finished ? "✓" : "";
  if (entry.earlier.best > 0) item.value = "✓ (" + clock_text(entry.earlier.best) + ")";
  if (record.best > 0) item.value = (beats_par(record.best, *entry.file) ? "★ " : "") + clock_text(record.best);
  if (const std::size_t all = entry.file->level.gem_count(); all > 0)
    item.value += "   " + gem_marks(std::min(entry.most_gems(), all), all);
  item.hint = entry.file->par > 0 ? "Beat " + clock_text(entry.file->par) + " for a ★" : "No hurry here.";
  if (entry.is_dial_room() && !record.finished) item.hint = "A puzzle with dials to turn. You may skip it.";
  if (record.best_apart > 0) item.hint += "  ·  tuned or assisted " + clock_text(record.best_apart);
  if (entry.earlier.best > 0)
    item.hint += "\n" + clock_text(entry.earlier.best) + " on an earlier version of this level";
  if (entry.level.identity.empty()) item.hint = "Your own, in " + utf8_of(entry.level.path.filename());
  return item;
}

Stop Screens::stop_for(const Entry& entry, int number, std::size_t gems) const {
  Stop stop{.theme = entry.file ? entry.file->art.theme : Theme::meadow, .island = entry.level.island};
  if (entry.level.series != Series::game) {
    stop.kind = Stop::Kind::islet;
    stop.caption = context_.sprites.font.cut_to_fit(entry.name(), stop.width() - 2);
  } else if (entry.is_dial_room()) {
    stop.kind = Stop::Kind::dial_room;
  } else {
    stop.caption = std::to_string(number);
    if (!stop.island) stop.island = usual_island(stop.theme, number - 1);
  }
  if (!entry.file) {
    stop.mark = Stop::Mark::broken;
  } else if (gems < entry.level.gems) {
    stop.mark = Stop::Mark::locked;
    stop.caption = fmt::format("◆ {}", entry.level.gems);
  } else if (entry.record.finished) {
    stop.mark = beats_par(entry.record.best, *entry.file) ? Stop::Mark::under_par : Stop::Mark::finished;
  }
  stop.gems = entry.file ? entry.file->level.gem_count() : 0;
  stop.gems_found = std::min(entry.most_gems(), stop.gems);
  return stop;
}

Menu Screens::levels_menu() {
  std::vector<GameLevel> levels = game().levels;
  std::erase_if(levels, [](const GameLevel& level) { return level.series == Series::tour; });
  if (!context_.own_levels.empty() && gameplay_.files().game().is_shipped()) {
    for (const std::filesystem::path& file : levels_in(context_.own_levels))
      levels.push_back({.path = file, .series = Series::extra});
  }
  // The player stands where they are playing, or from the title where they would go on.
  const std::optional<Entry> next = home_ == Screen::title ? entry_to_continue() : std::nullopt;
  const GameLevel* here = next ? &next->level : gameplay_.files().level_in_game();
  const std::filesystem::path open = identity_of(gameplay_.files().path_of(Layer::level));

  Menu menu{.title = "Levels", .back = [this] { show(home_); }};
  std::vector<Stop> stops;
  const std::size_t gems = gems_found();
  int number = 0;
  for (const GameLevel& level : levels) {
    const Entry entry = entry_for(level);
    const bool has_number = level.series == Series::game && !entry.is_dial_room();
    number += has_number ? 1 : 0;
    if (here != nullptr ? here->label() == level.label() : identity_of(level.path) == open) selected_ = stops.size();
    menu.items.push_back(
        listed_item(has_number ? fmt::format("{:02}  {}", number, entry.name()) : entry.name(), entry, gems));
    stops.push_back(stop_for(entry, number, gems));
  }
  if (gems > 0) menu.text = fmt::format("◆ {}", gems);
  menu.items.push_back(link("Back", home_));
  if (cursors_.contains(Screen::levels)) selected_ = cursors_[Screen::levels];
  map_.open(std::move(stops), selected_);
  return menu;
}

std::string Screens::Entry::name() const { return file ? file->name : utf8_of(level.path.filename()); }

} // namespace hangtime

#include "game/live_files.hpp"

#include "formats/disk.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hangtime {
namespace {

constexpr double error_grace = 0.04;
constexpr int most_changes_named = 5;

} // namespace

LiveFiles::LiveFiles(const Catalogue& catalogue, Notices& notices, Launch launch)
    : catalogue_(catalogue), notices_(notices), game_(catalogue, notices, std::move(launch.game)),
      games_physics_(game_.file().physics.path), layers_(std::move(launch.layers)), preset_(std::move(launch.preset)),
      level_(std::move(launch.level)), level_choice_(launch.level_choice) {
  level_->lay_over(layers_);
  // Read again once watched, or a save since the first reading would be missed.
  watch(Layer::file, launch.physics_file);
  if (!preset_.empty()) watch(Layer::preset, catalogue_.preset_file(preset_));
  watch(Layer::level, launch.level_file);
  for (const auto& [layer, watched] : watches_) {
    if (std::filesystem::is_regular_file(watched.files.front().path())) reload(layer, false);
  }
  say_notes(level_->warnings);
  publish_problems();
}

void LiveFiles::watch(Layer layer, const std::filesystem::path& path) {
  watches_[layer] = {{WatchedFile{path}}, {}, {}};
}

/// Those that are watched already stay so, and no save of theirs is missed.
void LiveFiles::watch_files_used() {
  std::vector<WatchedFile>& files = watches_.at(Layer::level).files;
  for (const std::filesystem::path& path : level_->files_used) {
    if (std::none_of(files.begin(), files.end(), [&](const WatchedFile& file) { return file.path() == path; }))
      files.emplace_back(path);
  }
}

void LiveFiles::say_notes(const Problems& remarks) {
  if (!game_.file().has_panel) return; // They are for whoever makes the game.
  for (const Problem& remark : remarks) {
    if (remark.severity == Problem::Severity::note) notices_.say(remark.message, colours::yellow);
  }
}

void LiveFiles::poll(double seconds) {
  now_ += seconds;
  if (const int before = game_.revision(); game_.poll(now_)) {
    const bool is_news = game_.revision() != before && game_.file().searched.empty();
    if (is_news) notices_.say("game.json reloaded");
    follow_game();
  }
  for (auto& [layer, watched] : watches_) {
    bool changed = false;
    for (WatchedFile& file : watched.files) changed = file.changed(now_) || changed;
    if (changed) reload(layer, true);
    if (watched.show_at && now_ >= *watched.show_at) {
      watched.show_at.reset();
      publish_problems();
    }
  }
}

void LiveFiles::reload(Layer layer, bool announce) {
  Watch& watched = watches_.at(layer);
  const Layers before = layers_;
  try {
    Source source = Source::read(path_of(layer));
    if (layer == Layer::level) {
      level_ = hangtime::open_level(std::move(source), level_choice_);
      level_->lay_over(layers_);
      watched.problems = level_->warnings;
      watch_files_used();
    } else {
      PhysicsFile file = read_physics(std::move(source));
      layers_[layer] = std::move(file.settings);
      // A preset's notes were worked out without the file under it.
      if (layer == Layer::file && file.warnings != watched.problems) say_notes(file.warnings);
      watched.problems = std::move(file.warnings);
      watched.notation = std::move(file.notation);
    }
  } catch (const FileError& error) {
    watched.problems = error.problems();
    watched.show_at = now_ + error_grace;
    return;
  }
  watched.show_at.reset();
  ++revision_;
  publish_problems();
  if (announce) announce_changes(layer, before);
}

void LiveFiles::announce_changes(Layer layer, const Layers& before) {
  int changes = 0;
  for (const Tunable& tunable : tunables()) {
    const double value = layers_.value(tunable, layer);
    if (value == before.value(tunable, layer) || ++changes > most_changes_named) continue;
    const auto text = [&](double number) { return text_of(tunable, number, layer); };
    if (const Layer top = layers_.origin(tunable); top > layer) {
      notices_.say(fmt::format("{} {} hidden by {}", tunable.key, text(value), name_of(top)), colours::yellow);
    } else {
      notices_.say(fmt::format("{} {} → {}", tunable.key, text(before.value(tunable)), text(value)), colours::lime);
    }
  }
  if (changes > most_changes_named) notices_.say(fmt::format("…and {} more", changes - most_changes_named));
  const bool has_strokes = layer == Layer::level && draft_;
  if (changes == 0)
    notices_.say(utf8_of(path_of(layer).filename()) + (has_strokes ? " changed under unsaved strokes" : " reloaded"));
}

void LiveFiles::publish_problems() {
  Problems all = game_.problems();
  for (const auto& [layer, watched] : watches_) {
    if (watched.show_at) continue;
    std::copy_if(watched.problems.begin(), watched.problems.end(), std::back_inserter(all),
                 [](const Problem& problem) { return problem.severity != Problem::Severity::note; });
  }
  notices_.set_problems(all);
}

bool LiveFiles::open_level(const std::filesystem::path& path, const LevelChoice& choice) {
  WatchedFile file{path};
  const auto found = drafts_.find(identity_of(path));
  const SharedLevel draft = found == drafts_.end() ? nullptr : found->second;
  Problems problems;
  try {
    level_ = hangtime::open_level(Source::read(path), choice);
    problems = level_->warnings;
  } catch (const FileError& error) {
    if (!draft) {
      notices_.warn(error.problems().back().text());
      return false;
    }
    level_ = std::make_shared<const LevelFile>(*draft);
    problems = error.problems();
  }
  level_choice_ = choice;
  level_->lay_over(layers_);
  watches_[Layer::level] = {{std::move(file)}, std::move(problems), {}};
  draft_ = draft;
  watch_files_used();
  say_notes(level_->warnings);
  ++revision_;
  publish_problems();
  return true;
}

void LiveFiles::open_physics(const std::filesystem::path& path) {
  if (read_physics(Source::read(path)).settings.empty())
    throw FileError(utf8_of(path), "this is no level, map or recording, and it sets no physics key");
  watch(Layer::file, path);
  reload(Layer::file, false);
  notices_.say("The physics file is now " + utf8_of(path.filename()), colours::lime);
}

GameLevel LiveFiles::open_game(const std::filesystem::path& path) {
  GameLevel first = game_.open(path);
  use_games_physics();
  return first;
}

void LiveFiles::use_games_physics() {
  games_physics_ = game_.file().physics.path;
  watch(Layer::file, games_physics_.empty() ? catalogue_.physics_file() : games_physics_);
  reload(Layer::file, false);
}

/// A physics file that the user chose stays in use until the game names another.
void LiveFiles::follow_game() {
  if (games_physics_ != game_.file().physics.path) use_games_physics();
  publish_problems();
}

void LiveFiles::reload_game() {
  game_.reload();
  follow_game();
}

void LiveFiles::reload_level() {
  for (WatchedFile& file : watches_.at(Layer::level).files) file.changed(now_);
  reload(Layer::level, false);
}

void LiveFiles::choose_preset(const std::string& name) {
  preset_ = name;
  layers_[Layer::preset].clear();
  watches_.erase(Layer::preset);
  ++revision_;
  if (name.empty()) return publish_problems();
  watch(Layer::preset, catalogue_.preset_file(name));
  reload(Layer::preset, false);
}

void LiveFiles::choose_next_preset() {
  const std::vector<std::string> names = catalogue_.preset_names();
  const auto next = std::upper_bound(names.begin(), names.end(), preset_);
  choose_preset(next == names.end() ? "" : *next);
}

void LiveFiles::set_units(const ShownUnits& chosen) {
  if (std::exchange(chosen_units_, chosen) != chosen) ++revision_;
}

ShownUnits LiveFiles::units() const {
  const bool has_chosen = chosen_units_.style != ShownUnits::Style::as_written;
  return has_chosen ? chosen_units_ : ShownUnits{notation_of(Layer::file).units};
}

std::string LiveFiles::text_of(const Tunable& tunable, double value, Layer layer) const {
  const Spelling spelling = units().spelling(tunable, notation_of(layer));
  return value_text(tunable, spelling.to_ours(to_digits(spelling.from_ours(value), 6)), spelling);
}

void LiveFiles::set_panel(Settings settings) {
  layers_[Layer::panel] = std::move(settings);
  ++revision_;
}

void LiveFiles::set_draft(const std::filesystem::path& file, SharedLevel draft) {
  const std::filesystem::path identity = identity_of(file);
  const bool is_new = std::exchange(drafts_[identity], draft) != draft;
  if (!draft) drafts_.erase(identity);
  if (identity == identity_of(path_of(Layer::level))) draft_ = std::move(draft);
  if (is_new) ++revision_;
}

void LiveFiles::forget_above_files(const Settings& saved) {
  for (const auto& [tunable, value] : saved) {
    layers_[Layer::panel].erase(tunable);
    layers_[Layer::command_line].erase(tunable);
  }
  ++revision_;
}

std::filesystem::path LiveFiles::path_of(Layer layer) const { return watches_.at(layer).files.front().path(); }

std::string LiveFiles::name_of(Layer layer) const {
  switch (layer) {
  case Layer::file: return utf8_of(path_of(layer).filename());
  case Layer::preset: return "preset " + preset_;
  case Layer::level: return "the level";
  case Layer::command_line: return "--set";
  case Layer::panel: return "an unsaved slider";
  default: return "the built-in value";
  }
}

} // namespace hangtime

#include "game/time_trial.hpp"

#include "formats/level_objects.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "hangtime/actions.hpp"
#include "hangtime/step.hpp"
#include "render/hero.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

/// Room is set aside once, so that a tick never allocates. A run that outgrows it leaves no ghost.
constexpr std::size_t most_holds = 20'000;

std::string listing_of(const Settings& settings) {
  std::string text;
  for (const auto& [tunable, value] : settings) text += fmt::format("{}={} ", tunable->key, value);
  return text;
}

std::string fingerprint_of(const LevelFile& file) {
  const LevelPlan& plan = file.level.plan();
  std::string tiles(plan.tiles.size(), ' ');
  std::transform(plan.tiles.begin(), plan.tiles.end(), tiles.begin(),
                 [](Tile tile) { return static_cast<char>(tile); });
  // A dial's words change no time.
  Dials dials{file.dials.list, file.dials.turn};
  for (Dial& dial : dials.list) dial.label = dial.lesson = "";
  return digest_of(fmt::format("{} {} {} {}{}", plan.columns, tiles, objects_text(plan.objects, {}),
                               listing_of(file.overrides), dials_text(dials)));
}

} // namespace

std::string fingerprint_of(const Tuning& tuning) {
  Settings settings = settings_of(tuning);
  std::erase_if(settings, [](const auto& setting) {
    return setting.second == setting.first->built_in || setting.first->key.starts_with("camera.");
  });
  return digest_of(listing_of(settings));
}

TimeTrial::TimeTrial() { input_.reserve(most_holds); }

void TimeTrial::start(const Playthrough& playthrough, Category category, const LevelRecord& record) {
  result_ = {.category = category};
  input_.clear();
  turns_.clear();
  ticks_ = ghost_ticks_ = 0;
  ghost_input_ = record.ghost;
  ghost_turns_ = record.ghost_turns;
  ghost_physics_ = playthrough.physics_at_rest();
  ghost_hold_ = ghost_turn_ = 0;
  has_begun_ = false;
  leaves_ghost_ = true;
  ghost_ = playthrough.state();
  if (!ghost_input_.empty() && ghost_input_.front().buttons.empty()) {
    for (auto ticks = ghost_input_[ghost_hold_++].ticks; ticks > 0; --ticks) step_ghost(playthrough, {});
  }
  ghost_before_ = ghost_;
}

void TimeTrial::step_ghost(const Playthrough& playthrough, Buttons buttons) {
  for (; ghost_turn_ < ghost_turns_.size() && ghost_turns_[ghost_turn_].tick <= ghost_ticks_; ++ghost_turn_) {
    ghost_physics_ = ghost_turns_[ghost_turn_].to.applied_to(playthrough.physics_at_rest());
    settle(playthrough.level(), ghost_physics_, ghost_);
  }
  step(playthrough.level(), ghost_physics_, ghost_, buttons);
  ++ghost_ticks_;
}

void TimeTrial::lower_category(Category category) { result_.category = std::max(result_.category, category); }

void TimeTrial::follow(const Playthrough& playthrough, Events events) {
  const State& state = playthrough.state();
  has_begun_ = has_begun_ || !state.held.empty();
  // The ghost's buttons only make its run under the physics that they were pressed for.
  ghost_before_ = ghost_;
  if (has_begun_ && result_.category == Category::standard && ghost_hold_ < ghost_input_.size()) {
    Hold& hold = ghost_input_[ghost_hold_];
    step_ghost(playthrough, hold.buttons);
    ghost_hold_ += --hold.ticks == 0 ? 1 : 0;
  }
  if (playthrough.previous().finished) return;

  if (has_begun_) result_.seconds += playthrough.physics().dt();
  result_.deaths += events.has(Event::die) ? 1 : 0;
  result_.gems = gems_taken(playthrough.level(), state);
  if (input_.size() == most_holds) return leave_no_ghost();
  if (playthrough.dials() != (turns_.empty() ? DialSetting{} : turns_.back().to))
    turns_.push_back({ticks_, playthrough.dials()});
  ++ticks_;
  if (input_.empty() || input_.back().buttons != state.held) input_.push_back({0, state.held});
  ++input_.back().ticks;
}

void TimeTrial::enter_result(const Playthrough& playthrough, LevelRecord& record) {
  if (result_.category == Category::practice) return;
  record.finished = true;
  record.deaths += result_.deaths;
  for (const Gem& gem : gems_of(playthrough.level())) {
    if (taken_by(playthrough.state())[gem.bit] && record.gems.insert(gem.bit).second) ++result_.new_gems;
  }
  const bool standard = result_.category == Category::standard;
  double& best = standard ? record.best : record.best_apart;
  result_.best_before = best;
  result_.is_new_best = best == 0 || result_.seconds < best;
  if (!result_.is_new_best) return;
  best = result_.seconds;
  if (!standard) return;
  record.ghost = leaves_ghost_ ? input_ : InputScript{};
  record.ghost_turns = leaves_ghost_ ? turns_ : std::vector<DialTurn>{};
}

std::optional<State> TimeTrial::ghost(double alpha) const {
  if (!has_begun_ || result_.category != Category::standard || ghost_hold_ == ghost_input_.size()) return std::nullopt;
  return interpolated(ghost_before_.player.dead ? ghost_ : ghost_before_, ghost_, alpha);
}

std::string record_name(const std::filesystem::path& path, const LevelFile& file) {
  return utf8_of(path.stem()) + "@" + fingerprint_of(file);
}

std::string record_name(const GameFile& game, const GameLevel& level, const LevelFile& file, const Tuning& physics) {
  return fmt::format("{}/{}{}{}@{}", game.id, utf8_of(level.path.lexically_proximate(game.folder()).generic_u8string()),
                     level.choice.name.empty() ? "" : "#", level.choice.name,
                     digest_of(fingerprint_of(file) + fingerprint_of(physics)));
}

bool has_record(const Progress& progress, const std::string& name) {
  const std::string prefix = name.substr(0, name.rfind('@') + 1);
  const auto first = progress.lower_bound(prefix);
  return first != progress.end() && first->first.starts_with(prefix);
}

LevelRecord record_named(const Progress& progress, const std::string& name) {
  const auto kept = progress.find(name);
  LevelRecord record = kept != progress.end() ? kept->second : LevelRecord{};
  // Having finished a level holds for every edit of it.
  record.finished = record.finished || earlier_record(progress, name).finished;
  return record;
}

LevelRecord earlier_record(const Progress& progress, const std::string& name) {
  const std::string prefix = name.substr(0, name.rfind('@') + 1);
  LevelRecord earlier;
  for (auto other = progress.lower_bound(prefix); other != progress.end() && other->first.starts_with(prefix);
       ++other) {
    const LevelRecord& record = other->second;
    if (other->first == name) continue;
    earlier.finished = earlier.finished || record.finished;
    if (record.best > 0 && (earlier.best == 0 || record.best < earlier.best)) earlier.best = record.best;
    if (record.gems.size() > earlier.gems.size()) earlier.gems = record.gems;
  }
  return earlier;
}

} // namespace hangtime

#include "game/dial_room.hpp"

#include "playthrough/stations.hpp"
#include "render/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace hangtime {
namespace {

constexpr int failures_before_help = 4;
constexpr double seconds_before_help = 60;
/// A run that goes well needs no word of the way back.
constexpr double seconds_before_way_back = 2.5;
constexpr double seconds_to_draw_trail = 0.3;

} // namespace

void DialRoom::enter(bool can_be_skipped) {
  const Progress& progress = context_.saves.progress;
  visit_ = {.can_be_skipped = can_be_skipped,
            .is_newcomer =
                std::none_of(progress.begin(), progress.end(), [](const auto& it) { return it.second.finished; })};
  last_turned_ = nullptr;
  trail_opacity_ = 0;
  arrive();
}

void DialRoom::restart() {
  if (dials().empty()) return;
  const bool has_won = playthrough_.history()[playthrough_.cursor()].state.finished;
  if (!has_won) end_attempt();
  if (has_won || visit_.failed_at_lantern) visit_.failed.reset();
  playthrough_.turn_dials(visit_.at_start);
  last_turned_ = nullptr;
  arrive();
}

void DialRoom::give_up() {
  thaw(true);
  end_attempt();
  has_given_up_ = true;
}

void DialRoom::lose_track() {
  ticks_away_ = 0;
  has_just_come_ = frozen_ = holds_jump_ = has_given_up_ = false;
  trail_for_ = {};
}

void DialRoom::arrive() {
  lose_track();
  lacked_at_station_ = playthrough_.state().lacking;
  has_just_come_ = frozen_ = !dials().empty() && !is_at_station(*playthrough_.file(), playthrough_.state());
  note_setting();
}

void DialRoom::end_attempt() {
  if (ticks_away_ == 0) return;
  Attempt attempt{playthrough_, std::exchange(ticks_away_, 0)};
  if (!attempt.went_anywhere()) return;
  visit_.failed = std::move(attempt);
  visit_.failed_at_lantern =
      playthrough_.history()[playthrough_.cursor()].state.respawn_point != playthrough_.level().plan().start;
  ++visit_.failures;
  visit_.is_newcomer = false;
  trail_for_ = {};
}

void DialRoom::note_setting() {
  const State& state = playthrough_.state();
  const DialSetting& setting = playthrough_.dials();
  if (!setting.is_at_rest()) last_turned_ = setting.key;
  if (!has_just_come_ && !state.player.dead && !is_at_station(*playthrough_.file(), state)) return;
  visit_.at_respawn = setting;
  if (state.respawn_point == playthrough_.level().plan().start) visit_.at_start = setting;
}

void DialRoom::follow(Events events) {
  if (dials().empty()) return;
  const State& state = playthrough_.state();
  const bool was_dead = state.player.dead && !events.has(Event::die);
  if (!was_dead) ++ticks_away_;
  holds_jump_ = holds_jump_ && !state.player.has_footing() && !state.player.dead;
  if (events.has(Event::checkpoint) || events.has(Event::pickup)) {
    ticks_away_ = 0;
    visit_.failed.reset();
    trail_for_ = {};
    if (events.has(Event::checkpoint)) visit_.at_respawn = playthrough_.dials();
  }
  if (events.has(Event::die)) {
    if (std::exchange(has_given_up_, false)) ticks_away_ = 0;
    end_attempt();
    playthrough_.turn_dials(visit_.at_respawn);
  }
  if (events.has(Event::respawn) && respawns_at_station(*playthrough_.file(), state)) arrive();
  if (state.held.empty() && state.player.velocity.x == 0 && is_at_station(*playthrough_.file(), state)) {
    // Someone who comes back with a pickup has not failed.
    if (state.lacking == lacked_at_station_) end_attempt();
    lacked_at_station_ = state.lacking;
    ticks_away_ = 0;
  }
  note_setting();
}

bool DialRoom::can_turn() const {
  const LevelFile& file = *playthrough_.file();
  const State& state = playthrough_.state();
  return !dials().empty() &&
         (frozen_ || is_at_station(file, state) || (state.player.dead && respawns_at_station(file, state)));
}

void DialRoom::choose(std::size_t dial) {
  if (dial != chosen()) context_.audio.play("move");
  visit_.chosen = dial;
}

void DialRoom::turn_to(int notch) {
  const std::vector<double> stops = console_.stops_of(chosen());
  if (!can_turn() || notch == console_.notch_of(chosen())) return;
  if (notch < 0 || notch >= std::ssize(stops)) return context_.audio.play("grab");
  playthrough_.turn_dials({dials().list[chosen()].key, stops[notch]});
  visit_.has_turned = true;
  note_setting();
}

void DialRoom::freeze() {
  const State& state = playthrough_.state();
  if (state.finished || std::exchange(frozen_, true)) return;
  holds_jump_ = state.held.has(Button::jump) && !state.player.has_footing();
  trail_for_ = {};
  context_.audio.play("freeze");
}

void DialRoom::thaw(bool with_new_jump) {
  holds_jump_ = holds_jump_ && !with_new_jump;
  if (std::exchange(frozen_, false)) trail_for_ = {};
  has_just_come_ = false;
}

bool DialRoom::is_stuck() const {
  return visit_.failures >= failures_before_help || visit_.seconds >= seconds_before_help;
}

std::string DialRoom::lesson() const {
  const Dial* dial = dials().find(last_turned_);
  if (dial == nullptr) return {};
  return dial->lesson.empty() ? fmt::format("That number is called {}. {}", dial->key->key, dial->key->help)
                              : dial->lesson;
}

bool DialRoom::is_hint_over_room() const {
  return context_.sprites.font.width(context_.prompts().fill_in(dials().hint)) > console_.caption_width();
}

/// As many of the things worth saying as fit, the most pressing first.
std::string DialRoom::caption() const {
  const State& state = playthrough_.state();
  const bool for_fingers = context_.pad_in_use() == PadKind::touch;
  const bool is_at_lantern =
      state.respawn_point != playthrough_.level().plan().start && respawns_at_station(*playthrough_.file(), state);
  const std::string press = for_fingers ? "Touch a dial to " : "Press {dial} to ";
  std::vector<std::string> parts;
  if (frozen_) {
    parts.emplace_back("Time stands still. Move to go on.");
  } else if (!can_turn() && dials().turn == DialsTurn::anywhere) {
    parts.push_back(press + "stop time");
  } else if (!can_turn() && static_cast<double>(ticks_away_) * playthrough_.physics().dt() > seconds_before_way_back) {
    parts.push_back(press + (is_at_lantern ? "go back to the lantern" : "go back to the start"));
  }
  if (can_turn() && visit_.shows_hint && !is_hint_over_room()) parts.insert(parts.begin(), dials().hint);
  if (can_turn() && !frozen_ && is_stuck() && (offers_hint() || visit_.can_be_skipped)) {
    parts.emplace_back(!offers_hint()          ? "Stuck? {pause} to skip"
                       : visit_.can_be_skipped ? "Stuck? {pause} for a hint, or to skip"
                                               : "Stuck? {pause} for a hint");
  }
  const bool has_several = can_turn() && dials().list.size() > 1;
  if (has_several && !for_fingers) parts.emplace_back("Press {dial} for the next dial");
  if (can_turn() && is_at_lantern) parts.emplace_back("{restart} goes back to the start");
  if (can_turn() && !frozen_ && dials().turn == DialsTurn::anywhere) parts.emplace_back("These turn in mid-air too");
  if (has_several && !frozen_) parts.emplace_back("Only one stays turned");
  if (can_turn() && !for_fingers && playthrough_.physics().tuning().dash_enabled && !state.lacking.has(Ability::dash))
    parts.emplace_back("{dash} dash");
  if (can_turn() && visit_.is_newcomer && !for_fingers) parts.emplace_back("{move} run  ·  {jump} jump");

  std::string line;
  for (const std::string& part : parts) {
    const std::string longer = line + (line.empty() ? "" : "  ·  ") + context_.prompts().fill_in(part);
    if (line.empty() || context_.sprites.font.width(longer) <= console_.caption_width()) line = longer;
  }
  return line;
}

void DialRoom::redraw() {
  std::pair wanted{playthrough_.file(), playthrough_.physics().tuning()};
  if (trail_for_ == wanted) return;
  trail_for_ = std::move(wanted);
  seconds_of_trail_ = 0;
  trail_.reset();
  if (frozen_ && !has_just_come_) {
    trail_ = Attempt{playthrough_, 0}.redrawn(playthrough_);
  } else if (visit_.failed) {
    trail_ = visit_.failed->redrawn(playthrough_);
  }
}

void DialRoom::update(double seconds) {
  if (dials().empty()) return trail_.reset();
  visit_.seconds += seconds;
  seconds_of_trail_ += seconds;
  if (can_turn()) redraw();
  trail_opacity_ = std::clamp(trail_opacity_ + (can_turn() ? 8 : -4) * seconds, 0.0, 1.0);
  // At the goal the dials stay lit, to show what won.
  const bool has_won = playthrough_.state().finished;
  console_.hand =
      has_won ? DialConsole::Hand{} : DialConsole::Hand{can_turn(), chosen(), !visit_.has_turned, caption()};
}

void DialRoom::draw_hint(const SDL_Rect& area) const {
  const Font& font = context_.sprites.font;
  const std::string hint = context_.prompts().fill_in(dials().hint);
  const int most_width = std::min(area.w - 24, 380);
  const SDL_Point size = font.measure(hint, most_width);
  const bool fits_between_tags = size.x < area.w - 260;
  const SDL_Rect plate{area.x + (area.w - size.x) / 2 - 6, area.y + (fits_between_tags ? 4 : 22), size.x + 12,
                       size.y + 5};
  draw_plate(context_.canvas, plate, colours::ink, colours::cream);
  font.draw_wrapped(context_.canvas, hint, {plate.x + plate.w / 2, plate.y + 2}, most_width,
                    {colours::night, Align::middle});
}

void DialRoom::draw(const DrawContext& world, bool with_words) const {
  if (dials().empty()) return;
  context_.canvas.clip(&world.view.area);
  if (frozen_) context_.canvas.fill(world.view.area, colours::faded(colours::blue, 0.22));
  if (trail_ && trail_opacity_ > 0) {
    const Dial* turned = dials().find(playthrough_.dials().key);
    const SDL_Color colour = turned != nullptr ? DialConsole::colour_of(turned - dials().list.data()) : colours::white;
    const bool is_magnified = world.view.scale * tile_size > world.canvas.zoom() * art_tile;
    const double share = std::min(seconds_of_trail_ / seconds_to_draw_trail, 1.0);
    const auto drawn_part = [&](const auto& all) {
      return std::span{all}.first(static_cast<std::size_t>(static_cast<double>(all.size()) * share));
    };
    draw_path(world, trail_->old_path, colours::faded(colours::silver, 0.25 * trail_opacity_));
    draw_path(world, drawn_part(trail_->path), colours::faded(colour, trail_opacity_), is_magnified ? 2 : 1);
    draw_poses(world, playthrough_.level(), trail_for_.second, drawn_part(trail_->ghosts), trail_->path.front(),
               colours::faded(colour, 0.7 * trail_opacity_));
    if (const State& end = trail_->ghosts.back();
        share == 1 && trail_opacity_ == 1 && (end.finished || end.player.dead))
      draw_verdict(world, end.player.position, end.finished);
  }
  if (with_words && visit_.shows_hint && can_turn() && is_hint_over_room())
    draw_hint(context_.in_art_pixels(world.view.area));
  context_.canvas.clip(nullptr);
}

} // namespace hangtime

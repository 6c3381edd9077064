#include "game/play.hpp"

#include <utility>

namespace hangtime {

Play::Play(Context& context, Launch launch, Witnesses witnesses)
    : context_(context), files_(context.catalogue, context.notices, std::move(launch)),
      playthrough_(files_.level(), physics_for(*files_.level()), witnesses), stage_(context, playthrough_) {
  start_race();
}

Physics Play::physics_for(const LevelFile& level) const {
  Layers layers = files_.layers();
  layers[Layer::level] = level.overrides;
  Tuning tuning = layers.tuning();
  const Preferences& preferences = context_.saves.preferences;
  if (preferences.extra_air_jump) tuning.jump_air_jumps = std::min(tuning.jump_air_jumps + 1, 100);
  tuning.respawn_no_death = tuning.respawn_no_death || preferences.no_death;
  return Physics{tuning};
}

Standing Play::present_standing() const {
  if (files_.level_choice().start) return Standing::practice;
  // A level's own physics is part of the level. A slider or --set on top of it is not.
  Layers layers = files_.layers();
  const bool level_overridden = layers.tuning() != layers.tuning(Layer::level);
  layers[Layer::level].clear();
  const bool as_shipped = fingerprint_of(layers.tuning()) == standard_fingerprint && !level_overridden;
  return as_shipped && !context_.saves.preferences.any_assist() ? Standing::standard : Standing::changed;
}

LevelRecord Play::record() const {
  return record_named(context_.saves.progress, record_name(files_.path_of(Layer::level), *files_.level()));
}

void Play::start_race() {
  route_.clear();
  race_.start(playthrough_, present_standing(), record().ghost);
  stage_.cut();
}

bool Play::open(const std::filesystem::path& level, const LevelChoice& choice) {
  if (!files_.open_level(level, choice)) return false;
  playthrough_.begin(files_.level(), physics_for(*files_.level()));
  start_race();
  return true;
}

void Play::restart() {
  sync();
  playthrough_.restart();
  start_race();
}

void Play::sync() {
  const Preferences& preferences = context_.saves.preferences;
  const std::tuple now{files_.revision(), preferences.game_speed, preferences.extra_air_jump, preferences.no_death};
  if (std::exchange(synced_, now) == now) return;
  if (files_.level() != playthrough_.file()) {
    if (files_.level()->level.plan() != playthrough_.level().plan()) race_.lower_standing(Standing::practice);
    playthrough_.set_level(files_.level());
  }
  playthrough_.set_physics(physics_for(*files_.level()));
  race_.lower_standing(present_standing());
}

Buttons Play::next_buttons() {
  const Actions held = context_.controls.take_for_tick();
  if (held.any()) route_.clear();
  if (is_watching()) return route_[watched_++];
  Buttons buttons;
  for (std::size_t index = 0; index < held_action_count; ++index) {
    if (held.has(static_cast<Action>(index))) buttons.add(static_cast<Button>(index));
  }
  return buttons;
}

void Play::tick() {
  const Events events = playthrough_.tick(next_buttons());
  race_.follow(playthrough_, events);
  stage_.react(events);
  if (events.has(Event::goal)) enter_result();
}

void Play::enter_result() {
  if (race_.result().standing == Standing::practice) return;
  LevelRecord entry = record();
  race_.enter_result(playthrough_, entry);
  context_.saves.progress[record_name(files_.path_of(Layer::level), *files_.level())] = std::move(entry);
  context_.saves.save_progress();
}

void Play::advance(double seconds, double speed, const SDL_Rect& area) {
  sync();
  if (speed > 0 && speed < 1) race_.lower_standing(Standing::changed);
  seconds = std::min(seconds, longest_frame);
  // Slow motion runs fewer ticks, never shorter ones.
  const double game_seconds = seconds * speed * context_.saves.preferences.game_speed / 10;
  for (int due = clock_.ticks_due(game_seconds, playthrough_.physics().dt()); due > 0; --due) tick();
  share_ = speed > 0 ? clock_.share() : 1;
  stage_.update(seconds, game_seconds, share_, area);
}

void Play::draw() { stage_.draw(context_.saves.preferences.ghost ? race_.ghost(share_) : std::nullopt); }

void Play::step_once() {
  race_.lower_standing(Standing::practice);
  tick();
}

void Play::place(Vec2 feet) {
  race_.lower_standing(Standing::practice);
  playthrough_.place(feet);
}

void Play::rewind(std::size_t moment) {
  race_.lower_standing(Standing::practice);
  route_.clear();
  playthrough_.rewind(moment);
}

void Play::watch(std::vector<Buttons> route) {
  restart();
  race_.lower_standing(Standing::practice);
  context_.notices.say("Playing a route. Any move takes over.");
  route_ = std::move(route);
  watched_ = 0;
}

} // namespace hangtime

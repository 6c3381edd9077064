#include "game/gameplay.hpp"

#include "playthrough/stations.hpp"

#include <utility>

namespace hangtime {

Gameplay::Gameplay(Context& context, Launch launch, Observers observers)
    : context_(context), files_(context.catalogue, context.notices, std::move(launch)),
      playthrough_(files_.level(), physics_for(*files_.level()), observers), presenter_(context, playthrough_),
      dial_room_(context, playthrough_, presenter_.console()),
      dial_controls_(context, playthrough_, presenter_.console(), dial_room_) {
  dial_room_.enter(files_.level_in_game() != nullptr);
  start_time_trial();
}

Physics Gameplay::physics_for(const LevelFile& level) const {
  Layers layers = files_.layers();
  level.lay_over(layers);
  Tuning tuning = layers.tuning();
  const Preferences& preferences = context_.saves.preferences;
  if (preferences.extra_air_jump) tuning.jump_air_jumps = std::min(tuning.jump_air_jumps + 1, 100);
  if (preferences.no_death) tuning.respawn_no_death = tuning.respawn_spikes_throw = true;
  return Physics{tuning};
}

Category Gameplay::present_category() const {
  if (files_.level_choice().start || files_.level() != files_.saved_level()) return Category::practice;
  // A level's own physics is part of the level. A slider or --set on top of it is not.
  Layers layers = files_.layers();
  const bool level_overridden = layers.tuning() != layers.tuning(Layer::level);
  layers[Layer::level].clear();
  const std::string fingerprint = fingerprint_of(layers.tuning());
  // Another game's standard is its physics file, and its records are named after that.
  const bool is_standard =
      has_own_standard(files_.level_in_game())
          ? fingerprint == fingerprint_of(layers.tuning(Layer::file))
          : std::count(standard_fingerprints.begin(), standard_fingerprints.end(), fingerprint) > 0;
  const bool is_fair =
      (is_standard || files_.level()->fixed_physics) && !level_overridden && !context_.saves.preferences.any_assist();
  return is_fair ? Category::standard : Category::changed;
}

bool Gameplay::has_own_standard(const GameLevel* level) const {
  return level != nullptr && !files_.game().file().id.empty();
}

std::string Gameplay::record_name_of(const GameLevel& level, const LevelFile& file) const {
  if (!has_own_standard(&level)) return record_name(level.path, file);
  return record_name(files_.game().file(), level, file, files_.layers().tuning(Layer::file));
}

std::string Gameplay::present_record_name() const {
  const GameLevel* level = files_.level_in_game();
  return level != nullptr ? record_name_of(*level, *files_.level())
                          : record_name(files_.path_of(Layer::level), *files_.level());
}

LevelRecord Gameplay::record() const { return record_named(context_.saves.progress, present_record_name()); }

void Gameplay::start_time_trial() {
  route_.clear();
  time_trial_.start(playthrough_, present_category(), record());
  presenter_.cut();
}

bool Gameplay::open(const std::filesystem::path& level, const LevelChoice& choice) {
  if (!files_.open_level(level, choice)) return false;
  playthrough_.begin(files_.level(), physics_for(*files_.level()));
  dial_room_.enter(files_.level_in_game() != nullptr);
  start_time_trial();
  return true;
}

void Gameplay::restart() {
  sync();
  playthrough_.restart();
  dial_room_.restart();
  start_time_trial();
}

void Gameplay::sync() {
  const Preferences& preferences = context_.saves.preferences;
  files_.set_units(preferences.units);
  const std::tuple now{files_.revision(), preferences.game_speed, preferences.extra_air_jump, preferences.no_death};
  if (std::exchange(synced_, now) == now) return;
  if (files_.level() != playthrough_.file()) {
    if (files_.level()->level.plan() != playthrough_.level().plan() ||
        files_.level()->dials != playthrough_.file()->dials)
      time_trial_.lower_category(Category::practice);
    playthrough_.set_level(files_.level());
  }
  const Physics physics = physics_for(*files_.level());
  // A run through two versions of the physics file is a run of neither.
  if (fingerprint_of(physics.tuning()) != fingerprint_of(playthrough_.physics_at_rest().tuning()))
    time_trial_.lower_category(Category::changed);
  playthrough_.set_physics(physics);
  time_trial_.lower_category(present_category());
}

Buttons Gameplay::next_buttons() {
  const Actions held = context_.controls.take_for_tick();
  if (held.any()) route_.clear();
  if (is_watching()) return route_[watched_++];
  Buttons buttons;
  for (std::size_t index = 0; index < held_action_count; ++index) {
    if (held.has(static_cast<Action>(index))) buttons.add(static_cast<Button>(index));
  }
  if (dial_room_.holds_jump()) buttons.add(Button::jump);
  // With no dash, its button is the one that a thumb expects to run with.
  const Tuning& tuning = playthrough_.physics().tuning();
  if (buttons.has(Button::dash) && tuning.sprint_enabled && !tuning.dash_enabled) buttons.add(Button::run);
  return buttons;
}

void Gameplay::tick() {
  const Events events = playthrough_.tick(next_buttons());
  time_trial_.follow(playthrough_, events);
  presenter_.react(events);
  dial_room_.follow(events);
  if (events.has(Event::goal)) enter_result();
}

void Gameplay::enter_result() {
  if (time_trial_.result().category == Category::practice) return;
  LevelRecord entry = record();
  time_trial_.enter_result(playthrough_, entry);
  context_.saves.progress[present_record_name()] = std::move(entry);
  context_.saves.save_progress();
}

void Gameplay::advance(double seconds, double speed, const SDL_Rect& area) {
  sync();
  if (speed > 0 && speed < 1) time_trial_.lower_category(Category::changed);
  seconds = std::min(seconds, longest_frame);
  if (dial_room_.is_frozen()) speed = 0;
  // Slow motion runs fewer ticks, never shorter ones.
  const double game_seconds = seconds * speed * context_.saves.preferences.game_speed / 10;
  for (int due = clock_.ticks_due(game_seconds, playthrough_.physics().dt()); due > 0 && !dial_room_.is_frozen(); --due)
    tick();
  alpha_ = speed > 0 ? clock_.alpha() : 1;
  context_.sprites.own_hero_pixel_size = pixel_size_in(files_.notation_of(Layer::file));
  presenter_.update(seconds, game_seconds, alpha_, area);
  dial_room_.update(seconds);
}

void Gameplay::draw(bool with_sign_text) {
  presenter_.draw(context_.saves.preferences.ghost ? time_trial_.ghost(alpha_) : std::nullopt, with_sign_text,
                  &time_trial_.ghost_tuning());
  dial_room_.draw(presenter_.draw_context(), with_sign_text);
}

void Gameplay::give_up() {
  time_trial_.leave_no_ghost();
  dial_room_.give_up();
  playthrough_.give_up();
}

void Gameplay::work_dials(const SDL_Event& event, Actions pressed) {
  if (!dial_controls_.handle(event, pressed)) return;
  respawns_at_station(*playthrough_.file(), playthrough_.state()) ? give_up() : restart();
}

void Gameplay::step_once() {
  time_trial_.lower_category(Category::practice);
  tick();
}

void Gameplay::place(Vec2 feet) {
  time_trial_.lower_category(Category::practice);
  playthrough_.place(feet);
  dial_room_.lose_track();
}

void Gameplay::rewind(std::size_t moment) {
  time_trial_.lower_category(Category::practice);
  route_.clear();
  playthrough_.rewind(moment);
  dial_room_.lose_track();
}

void Gameplay::watch(std::vector<Buttons> route) {
  const DialSetting dials = playthrough_.dials();
  restart();
  playthrough_.turn_dials(dials);
  dial_room_.lose_track();
  time_trial_.lower_category(Category::practice);
  context_.notices.say("Playing a route. Any move takes over.");
  route_ = std::move(route);
  watched_ = 0;
}

} // namespace hangtime

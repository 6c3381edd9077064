#include "game/presenter.hpp"

#include "render/bubble.hpp"
#include "render/hero.hpp"

#include <hangtime/step.hpp>

namespace hangtime {
namespace {

std::optional<RoomFrame> frame_for(const LevelFile& file) {
  return file.dials.empty() ? std::nullopt : RoomFrame::around(file.level);
}

} // namespace

Presenter::Presenter(Context& context, const Playthrough& playthrough)
    : context_(context), playthrough_(playthrough), level_renderer_(playthrough.file()), console_(context, playthrough),
      frame_(frame_for(*playthrough.file())) {
  constexpr std::size_t usual_sign_length = 512;
  sign_text_.reserve(usual_sign_length);
}

void Presenter::react(Events events) {
  const State& state = playthrough_.state();
  effects_.react(events, playthrough_.previous(), state,
                 drawn_feet(playthrough_.level(), playthrough_.physics().tuning(), state));
  const Box seen = view_.visible();
  if (events.has(Event::respawn) && !seen.grown(-2 * tile_size, -2 * tile_size).contains(state.player.position))
    camera_.cut();

  // Each event has the sound of its name. The special jumps have their own instead of the plain one.
  if (events.has(Event::air_jump) || events.has(Event::wall_jump) || events.has(Event::stroke))
    events = events.without({Event::jump});
  for (std::size_t event = 0; event < event_names.size() && !events.empty(); ++event) {
    if (events.has(static_cast<Event>(event))) context_.audio.play(event_names[event]);
  }
}

void Presenter::cut() {
  camera_.cut();
  effects_ = {};
  sign_ = nullptr;
}

void Presenter::update(double real_seconds, double game_seconds, double alpha, const SDL_Rect& whole_area) {
  const SDL_Rect area = console_.update(real_seconds, whole_area);
  if (level_renderer_.file() != playthrough_.file()) {
    level_renderer_ = LevelRenderer{playthrough_.file()};
    frame_ = frame_for(*playthrough_.file());
    sign_ = nullptr;
    room_ = {};
  }
  seconds_shown_ += game_seconds;
  drawn_ = interpolated(playthrough_.previous(), playthrough_.state(), alpha);
  effects_.advance(game_seconds);
  const Pose pose = pose_of(drawn_);
  seconds_in_pose_ = std::exchange(pose_, pose) == pose ? seconds_in_pose_ + game_seconds : 0;

  view_.area = area;
  view_.scale = context_.canvas.zoom() * art_tile / tile_size;
  room_ = level_renderer_.room_at(drawn_.player.position)
              .value_or(room_.width() > 0 ? room_ : playthrough_.level().bounds());
  // A small room was drawn to fill a screen.
  const bool is_small = 2 * view_.scale * room_.width() <= area.w && 2 * view_.scale * room_.height() <= area.h;
  view_.scale *= is_small && playthrough_.file()->art.map_art ? 2 : context_.magnification;
  if (frame_) view_.scale = frame_->scale_to_fit(area, context_.canvas.zoom());
  view_.scale *= free_view.scale;
  const Vec2 size{area.w / view_.scale, area.h / view_.scale};
  camera_.follow(drawn_.player, playthrough_.physics().tuning(), room_, size, real_seconds,
                 level_renderer_.look_from(drawn_.player.position));
  view_.origin = camera_.origin();
  if (free_view.middle) {
    view_.origin = *free_view.middle - size * 0.5;
  } else if (context_.saves.preferences.shake && game_seconds > 0) {
    const Vec2 shaken = view_.origin + effects_.shake();
    if (shaken.x >= room_.left && shaken.x + size.x <= room_.right) view_.origin.x = shaken.x;
    view_.origin.y = std::min(shaken.y, std::max(view_.origin.y, room_.bottom - size.y));
  }
}

std::string_view Presenter::tune() const {
  const auto chase = chase_in(playthrough_.level(), drawn_);
  if (chase && chase->first.box.contains(drawn_.player.position - Vec2{0, 1})) return "chase";
  const std::optional<Box>& moon = playthrough_.file()->art.moon;
  if (moon && drawn_.player.position.y < moon->bottom + 53 * tile_size) return "ending";
  return theme_names[static_cast<std::size_t>(playthrough_.file()->art.theme)];
}

void Presenter::draw(const std::optional<State>& ghost, bool with_sign_text, const Tuning* ghost_tuning) {
  const DrawContext world = draw_context();
  const Tuning& tuning = playthrough_.physics().tuning();
  context_.canvas.clip(&view_.area);
  level_renderer_.draw(world, drawn_);
  if (frame_) frame_->draw(world, playthrough_.file()->art.theme);
  console_.draw_posts(world);
  if (with_sign_text) draw_sign_text(); // Behind the player, in case there is no room for it elsewhere.
  if (ghost)
    draw_hero(world, playthrough_.level(), ghost_tuning != nullptr ? *ghost_tuning : tuning, *ghost,
              {.ghost = colours::faded(colours::frost, 0.45)});
  draw_hero(world, playthrough_.level(), tuning, drawn_,
            {.stretch = effects_.stretch(), .seconds_in_pose = seconds_in_pose_});
  effects_.draw(world);
  context_.canvas.clip(nullptr);
  console_.draw();
}

bool Presenter::player_is_low() const {
  // By the view, which holds still through a jump; by the player, the text would leap about.
  const Box seen = view_.visible();
  return camera_.ground_y() > seen.bottom - seen.height() * 0.19;
}

void Presenter::draw_sign_text() {
  const Sign* sign = level_renderer_.sign_near(drawn_.player.position);
  if (sign == nullptr) {
    sign_ = nullptr;
    return;
  }
  if (sign != sign_ || sign_pad_ != context_.pad_in_use()) {
    sign_ = sign;
    sign_pad_ = context_.pad_in_use();
    bubble_.reset();
    sign_text_.clear();
    context_.prompts().fill_in(std::string_view{sign->text}.substr(0, 2000), sign_text_);
  }
  const int zoom = context_.canvas.zoom();
  const double art_pixel = zoom / view_.scale;
  // Clear of the name and the clock, and of the buttons that lie over a phone's screen when it is sideways.
  const bool has_buttons = sign_pad_ == PadKind::touch && view_.area.w > 1.5 * view_.area.h;
  Box seen = view_.visible().grown(-4 * art_pixel, -4 * art_pixel);
  seen.top += 18 * art_pixel;
  seen.left += has_buttons ? 95 * art_pixel : 0;
  seen.right -= has_buttons ? 135 * art_pixel : 0;
  const SDL_Point size = bubble_size(context_.sprites.font, sign_text_, static_cast<int>(seen.width() / art_pixel));
  // It holds still for as long as it is in view.
  if (!bubble_ || around(*bubble_, seen) != seen)
    bubble_ = place_bubble(playthrough_.level(), sign->feet, Vec2{1.0 * size.x, 1.0 * size.y} * art_pixel, seen);
  const SDL_Rect plate = view_.to_screen(*bubble_);
  const SDL_Point foot = view_.to_screen(sign->feet);
  draw_bubble(context_.canvas, context_.sprites.font, sign_text_, {plate.x / zoom, plate.y / zoom, size.x, size.y},
              {foot.x / zoom, foot.y / zoom});
}

} // namespace hangtime

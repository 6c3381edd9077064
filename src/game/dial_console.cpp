#include "game/dial_console.hpp"

#include "hangtime/world.hpp"
#include "playthrough/stations.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace hangtime {
namespace {

// As scripts/art/dials.py draws the sheet: a row of knobs for each dial, one of dull knobs, and one of parts.
constexpr int dial_cell = 48;
constexpr double furthest_angle = 135;
constexpr double degrees_a_frame = 7.5;
constexpr int dull_knob_row = 3;
constexpr int dial_parts_row = 4;
enum DialPart { dull_face, bright_face, padlock, dull_post, bright_post, cabinet_plate };

constexpr int rail_height = 15;
constexpr double notch_radius = 18;
constexpr double degrees_a_radian = 180 / std::numbers::pi;

SDL_Point on_circle(SDL_Point middle, double radius, double degrees) {
  return {middle.x + static_cast<int>(std::lround(radius * std::sin(degrees / degrees_a_radian))),
          middle.y - static_cast<int>(std::lround(radius * std::cos(degrees / degrees_a_radian)))};
}

int index_among(const std::vector<double>& stops, double value) {
  return static_cast<int>(std::find(stops.begin(), stops.end(), value) - stops.begin());
}

std::string reading_of(const Tunable& key, double value) {
  if (key.unit == Unit::on_off) return value != 0 ? "on" : "off";
  return key.unit == Unit::choice ? value_text(key, value) : ShownUnits{}.text(value, key.unit);
}

} // namespace

SDL_Color DialConsole::colour_of(std::size_t dial) {
  return std::array<SDL_Color, most_dials>{colours::yellow, colours::frost, colours::lime}[dial];
}

std::vector<double> DialConsole::stops_of(std::size_t dial) const {
  return dials()[dial].stops(dials()[dial].key->get(playthrough_.physics_at_rest().tuning()));
}

int DialConsole::notch_of(std::size_t dial) const {
  return index_among(stops_of(dial), dials()[dial].key->get(playthrough_.physics().tuning()));
}

int DialConsole::rest_of(std::size_t dial) const {
  return index_among(stops_of(dial), dials()[dial].key->get(playthrough_.physics_at_rest().tuning()));
}

double DialConsole::angle_of(std::size_t dial, int notch) const {
  const auto gaps = static_cast<double>(stops_of(dial).size() - 1);
  const double step = std::min(60.0, 240 / gaps);
  return std::round((notch - gaps / 2) * step / degrees_a_frame) * degrees_a_frame;
}

SDL_Rect DialConsole::free_span() const {
  // On a phone that lies sideways, the touch buttons stand in both bottom corners.
  const bool between_buttons = context_.pad_in_use() == PadKind::touch && area_.w >= 400;
  return between_buttons ? SDL_Rect{area_.x + 95, area_.y, area_.w - 95 - 135, area_.h} : area_;
}

SDL_Rect DialConsole::cell_of(std::size_t dial) const {
  const SDL_Rect span = free_span();
  const int count = static_cast<int>(dials().size());
  const int width = std::min(span.w / count, 170);
  return {span.x + (span.w - count * width) / 2 + static_cast<int>(dial) * width, span.y, width, span.h};
}

SDL_Point DialConsole::middle_of(std::size_t dial) const {
  const SDL_Rect cell = cell_of(dial);
  return {cell.x + cell.w / 2, cell.y + rail_height + face_radius + 1};
}

SDL_Point DialConsole::place_of(std::size_t dial, int notch) const {
  return on_circle(middle_of(dial), notch_radius, angle_of(dial, notch));
}

std::optional<int> DialConsole::notch_towards(std::size_t dial, SDL_Point point) const {
  const SDL_Point middle = middle_of(dial);
  const double angle = std::atan2(point.x - middle.x, middle.y - point.y) * degrees_a_radian;
  if (std::abs(angle) > furthest_angle + 20) return std::nullopt;
  int nearest = 0;
  for (int notch = 1; notch < std::ssize(stops_of(dial)); ++notch) {
    if (std::abs(angle_of(dial, notch) - angle) < std::abs(angle_of(dial, nearest) - angle)) nearest = notch;
  }
  return nearest;
}

SDL_Rect DialConsole::update(double seconds, const SDL_Rect& area) {
  const bool is_new = std::exchange(file_, playthrough_.file()) != playthrough_.file();
  area_ = {};
  if (dials().empty()) return area;
  seconds_ += seconds;
  for (std::size_t dial = 0; dial < dials().size(); ++dial) {
    if (is_new) knobs_[dial] = {notch_of(dial), angle_of(dial, notch_of(dial))};
    follow_dial(dial, seconds);
  }
  area_ = context_.in_art_pixels(area);
  area_.y += area_.h - height;
  area_.h = height;
  return {area.x, area.y, area.w, std::max(area_.y * context_.canvas.zoom() - area.y, 1)};
}

void DialConsole::follow_dial(std::size_t dial, double seconds) {
  Knob& knob = knobs_[dial];
  const int notch = notch_of(dial);
  if (const int before = std::exchange(knob.notch, notch); before != notch) {
    const bool springs_back =
        notch == rest_of(dial) && (!playthrough_.dials().is_at_rest() || std::abs(notch - before) > 1);
    const int pitch = 1 + 6 * notch / static_cast<int>(stops_of(dial).size() - 1);
    context_.audio.play(springs_back ? "unwind" : "notch" + std::to_string(pitch));
    if (!springs_back) clicked_at_ = seconds_;
    if (!springs_back) went_up_ = notch > before;
  }
  const double aim = angle_of(dial, notch);
  constexpr double moment = 1.0 / 480;
  for (int moments = static_cast<int>(std::lround(seconds / moment)); moments > 0; --moments) {
    knob.speed += ((aim - knob.angle) * 1800 - knob.speed * 36) * moment;
    knob.angle += knob.speed * moment;
  }
  if (seconds == 0) knob = {notch, aim};
}

void DialConsole::draw_part(int column, int row, SDL_Point middle) const {
  const int zoom = context_.canvas.zoom();
  context_.canvas.draw(
      context_.sprites.dials, column, row,
      {(middle.x - dial_cell / 2) * zoom, (middle.y - dial_cell / 2) * zoom, dial_cell * zoom, dial_cell * zoom});
}

void DialConsole::draw_cabinet() const {
  Canvas& canvas = context_.canvas;
  const int width = area_.w + 1;
  fill_zoomed(canvas, {area_.x, area_.y, width, area_.h + 1}, colours::night);
  const int middle = area_.x + area_.w / 2;
  for (int plate = -area_.w / dial_cell / 2 - 1; plate <= area_.w / dial_cell / 2; ++plate) {
    draw_part(cabinet_plate, dial_parts_row,
              {middle + plate * dial_cell + dial_cell / 2, area_.y + rail_height + 3 + dial_cell / 2});
  }
  const SDL_Rect first = cell_of(0);
  const int count = static_cast<int>(dials().size());
  draw_plate(canvas, {first.x, area_.y + rail_height - 2, first.w * count, area_.h}, colours::violet, colours::dusk);
  fill_zoomed(canvas, {area_.x, area_.y, width, rail_height}, colours::ink);
  for (const int y : {1, rail_height - 1})
    fill_zoomed(canvas, {area_.x, area_.y + y, width, 1}, hand.can_turn ? colours::orange : colours::violet);
  context_.sprites.font.draw(canvas, hand.caption, {first.x + first.w * count / 2, area_.y + 2},
                             {hand.can_turn ? colours::cream : colours::silver, Align::middle});
}

void DialConsole::draw_notches(std::size_t dial) const {
  Canvas& canvas = context_.canvas;
  const int rest = rest_of(dial);
  const int now = notch_of(dial);
  const SDL_Color lit = hand.can_turn ? colour_of(dial) : colours::mauve;
  // An arc from the rest shows how far it is wound.
  const double from = angle_of(dial, rest);
  const double wound = std::clamp(knobs_[dial].angle, -furthest_angle, furthest_angle) - from;
  for (int degrees = 0; degrees < std::abs(wound) - 3; degrees += 2) {
    const SDL_Point at = on_circle(middle_of(dial), notch_radius - 2, from + std::copysign(degrees, wound));
    fill_zoomed(canvas, {at.x - 1, at.y - 1, 2, 2}, lit);
  }
  for (int notch = 0; notch < std::ssize(stops_of(dial)); ++notch) {
    const bool is_lit = notch >= std::min(rest, now) && notch <= std::max(rest, now);
    const SDL_Color colour = notch == rest ? (hand.can_turn ? colours::red : colours::wine)
                             : is_lit      ? lit
                                           : (hand.can_turn ? colours::cream : colours::violet);
    const int size = notch == rest ? 3 : 2;
    for (int out = -2; out <= 1; ++out) {
      const SDL_Point at = on_circle(middle_of(dial), notch_radius + out, angle_of(dial, notch));
      fill_zoomed(canvas, {at.x - 1, at.y - 1, size, size}, colour);
    }
  }
}

void DialConsole::draw_label(std::size_t dial) const {
  const Font& font = context_.sprites.font;
  const Dial& written = dials()[dial];
  const SDL_Rect cell = cell_of(dial);
  const bool is_turned = playthrough_.dials().key == written.key;
  const bool is_chosen = hand.can_turn && hand.chosen == dial;
  std::string_view rest = written.label;
  std::string_view label = font.take_line(rest, cell.w - 6);
  std::string reading = reading_of(*written.key, written.key->get(playthrough_.physics().tuning()));
  // With room for only one of the two, the reading shows for a moment after each click.
  if (font.width(label) + font.width(reading) + 20 > cell.w) {
    const bool is_fresh = is_chosen && clicked_at_ >= 0 && seconds_ < clicked_at_ + 0.8;
    if (is_fresh) label = {};
    if (!is_fresh) reading.clear();
  }
  const int gap = label.empty() || reading.empty() ? 0 : 7;
  const int words = font.width(label) + gap + font.width(reading);
  const int width = std::min(words + 10, cell.w - 1);
  const SDL_Rect plate{cell.x + (cell.w - width) / 2, cell.y + cell.h - 16, width, 14};
  const int left = plate.x + (width - words) / 2;
  const SDL_Color bright = hand.can_turn ? colour_of(dial) : colours::mauve;
  draw_plate(context_.canvas, plate, is_chosen ? bright : colours::violet, colours::ink);
  font.draw(context_.canvas, label, {left, plate.y}, {hand.can_turn ? colours::cream : colours::mauve});
  const SDL_Color at_rest = hand.can_turn ? colours::silver : colours::mauve;
  font.draw(context_.canvas, reading, {left + words, plate.y}, {is_turned ? bright : at_rest, Align::right});
}

/// On each side, the key that turns it that way. A finger presses the picture itself.
void DialConsole::draw_keys(std::size_t dial) const {
  const bool for_fingers = context_.pad_in_use() == PadKind::touch;
  if (!hand.can_turn || !hand.chosen || (hand.chosen != dial && !for_fingers)) return;
  const Font& font = context_.sprites.font;
  const SDL_Point middle = middle_of(dial);
  for (const bool is_up : {false, true}) {
    const std::string name =
        for_fingers ? (is_up ? "+" : "–") : context_.prompts().name(is_up ? Action::up : Action::down);
    const bool is_pressed = hand.chosen == dial && went_up_ == is_up && seconds_ < clicked_at_ + 0.12;
    const bool can_go = notch_of(dial) != (is_up ? std::ssize(stops_of(dial)) - 1 : 0);
    const bool blinks = hand.beckons && can_go && std::fmod(seconds_ + (is_up ? 0 : 0.5), 1) < 0.5;
    const int width = std::max(font.width(name) + 8, 17);
    const int away = std::min(face_radius + 6, cell_of(dial).w / 2 - 19);
    const SDL_Rect cap{is_up ? middle.x + away : middle.x - away - width,
                       middle.y - 11 + (is_pressed ? 2 : 0) - (blinks ? 1 : 0), width, 15};
    draw_plate(context_.canvas, {cap.x, middle.y - 8, width, 15}, colours::ink,
               can_go ? colours::mauve : colours::night);
    draw_plate(context_.canvas, cap, colours::ink,
               blinks   ? colours::yellow
               : can_go ? colours::cream
                        : colours::violet);
    font.draw(context_.canvas, name, {cap.x + (width + 1) / 2 - 1, cap.y + 1}, {colours::ink, Align::middle});
  }
}

void DialConsole::draw() const {
  // A menu may have opened another level since the last update.
  if (area_.h == 0 || dials().empty()) return;
  const int zoom = context_.canvas.zoom();
  const SDL_Rect shown{area_.x * zoom, area_.y * zoom, (area_.w + 1) * zoom - 1, (area_.h + 1) * zoom - 1};
  context_.canvas.clip(&shown);
  draw_cabinet();
  for (std::size_t dial = 0; dial < dials().size(); ++dial) {
    const SDL_Point middle = middle_of(dial);
    const double angle = std::clamp(knobs_[dial].angle, -furthest_angle, furthest_angle);
    draw_part(hand.can_turn && hand.chosen.value_or(dial) == dial ? bright_face : dull_face, dial_parts_row, middle);
    draw_notches(dial);
    draw_part(static_cast<int>(std::lround((angle + furthest_angle) / degrees_a_frame)),
              hand.can_turn ? static_cast<int>(dial) : dull_knob_row, middle);
    if (!hand.can_turn && playthrough_.file()->dials.turn != DialsTurn::anywhere)
      draw_part(padlock, dial_parts_row, {middle.x + face_radius, middle.y + 6});
    draw_label(dial);
    draw_keys(dial);
  }
  context_.canvas.clip(nullptr);
}

void DialConsole::draw_posts(const DrawContext& world) const {
  const LevelFile& file = *playthrough_.file();
  if (file.dials.empty()) return;
  const World things{file.level};
  const auto draw_post = [&](Vec2 station) {
    // Beside the player, on whichever side has ground to stand it on.
    const auto has_ground = [&](double x) {
      const Box foot = Box{x - 4, -2 * tile_size, x + 4, 0}.moved(station);
      return things.sweep(foot, {0, 1}).contacts.floor;
    };
    const Vec2 feet = station + Vec2{has_ground(-30) ? -30.0 : has_ground(30) ? 30.0 : 0.0, 0};
    const bool is_lit = stands_near(playthrough_.state(), station) && is_at_station(file, playthrough_.state());
    world.canvas.draw(world.sprites.dials, is_lit ? bright_post : dull_post, dial_parts_row,
                      world.view.to_screen(Box{-dial_cell, -2 * dial_cell, dial_cell, 0}.moved(feet)));
  };
  draw_post(file.level.plan().start.value_or(Vec2{}));
  if (file.dials.turn == DialsTurn::start) return;
  things.for_each_zone(world.view.visible(), [&](const Zone& zone, Part) {
    if (zone.kind == Zone::Kind::checkpoint) draw_post(foot_of(zone.box));
  });
}

} // namespace hangtime

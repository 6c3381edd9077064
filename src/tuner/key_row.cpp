#include "tuner/key_row.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

const Tunable& height_key() { return *find_tunable("jump.height"); }
const Tunable& time_key() { return *find_tunable("jump.time_to_apex"); }

} // namespace

KeyRow::KeyRow(const Tunable& tunable, Edits& edits, const Layers& layers)
    : tunable_(tunable), key_(&tunable), edits_(edits), layers_(layers) {
  if (tunable.key == "jump.height" && edits.has_jump_by_gravity()) key_ = &file_keys::gravity;
  if (tunable.key == "jump.time_to_apex" && edits.has_jump_by_gravity()) key_ = &file_keys::launch_speed;
  const bool was_typed = edits.typed.contains(key_) && is_unsaved_key();
  spelling_ = edits.units().spelling(*key_, was_typed ? edits.as_typed() : edits.notation(tunable));
}

KeyRow::KeyRow(const Trait& trait, Edits& edits, const Layers& layers)
    : tunable_(*trait.keys(layers.tuning()).front()), key_(&trait.figure), trait_(&trait), edits_(edits),
      layers_(layers) {
  // Less than a tile is better said in pixels.
  const bool is_small = key_->unit == Unit::pixels && key_->most < tile_size;
  spelling_ = is_small ? edits.units().spelling(*key_, {}) : edits.units().spelling(key_->unit);
}

std::string_view KeyRow::symbol() const {
  if (trait_ != nullptr && !trait_->symbol.empty()) return trait_->symbol;
  return spelling_.suffix.empty() ? unit_symbol(key_->unit) : trimmed(spelling_.suffix);
}

JumpByGravity KeyRow::jump(Layer top) const {
  // Only a hold in the same file is part of that file's jump.
  const Tunable& hold = *find_tunable("jump.hold_time");
  const bool has_hold = edits_.destination(hold) == edits_.destination(tunable_);
  return JumpByGravity::of(layers_.value(height_key(), top), layers_.value(time_key(), top),
                           has_hold ? layers_.value(hold, top) : 0);
}

double KeyRow::number(Layer top) const {
  if (is_direct()) return from_ours(layers_.value(tunable_, top));
  if (trait_ != nullptr) return from_ours(trait_->of(layers_.tuning(top)));
  return to_digits(from_ours(key_ == &file_keys::gravity ? jump(top).gravity : jump(top).launch_speed), 10);
}

std::string KeyRow::text(double number) const {
  return value_text(*key_, in_ours(to_digits(std::min(number, most()), trait_ != nullptr ? 4 : 8)), spelling_);
}

std::string KeyRow::label(double number) const {
  if (key_->unit == Unit::on_off) return number != 0 ? "on" : "off";
  if (key_->unit == Unit::choice) return text(number);
  if (!std::isfinite(number)) return figure_text(number);
  const std::string digits =
      trait_ != nullptr ? figure_text(number) : number_text(to_digits(number, number < 1000 ? 4 : 6));
  return symbol().empty() ? digits : digits + " " + std::string(symbol());
}

double KeyRow::parse(std::string_view typed) const {
  Expected expected = Expected::of(*key_, edits_.units().units);
  expected.bare = trimmed(spelling_.suffix);
  return from_ours(parse_quantity(typed, expected));
}

Tuning KeyRow::with(double value) const {
  Tuning tuning = layers_.tuning();
  if (trait_ != nullptr) return trait_->with(tuning, value);
  if (is_direct()) {
    tunable_.set(tuning, std::clamp(value, tunable_.least, tunable_.most));
    return tuning;
  }
  JumpByGravity changed = jump(Layer::panel);
  double& moved = key_ == &file_keys::gravity ? changed.gravity : changed.launch_speed;
  const auto is_legal = [&] {
    const auto within = [](const Tunable& key, double it) { return it >= key.least && it <= key.most; };
    return within(height_key(), changed.height()) && within(time_key(), changed.time_to_apex());
  };
  // Stop short where the height or the time would leave its range, or the other slider would move too.
  const double from = moved;
  moved = value;
  for (int tries = 0; tries < 200 && !is_legal(); ++tries) moved = std::lerp(moved, from, 0.05);
  if (!is_legal()) return tuning;
  tuning.jump_height = changed.height();
  tuning.jump_time_to_apex = changed.time_to_apex();
  return tuning;
}

void KeyRow::set(double number) const {
  // Whole frames would be saved as 0.0833 s. Any other spelling that was typed lasts for as long as the row shows it.
  if (symbol().starts_with("frame")) edits_.typed[saved_as()] = text(number);
  if (edits_.as_typed().spelling(*saved_as()).suffix != spelling_.suffix) edits_.typed.erase(saved_as());
  const bool is_jump_by_gravity = !is_direct() && trait_ == nullptr;
  const bool is_exact = is_jump_by_gravity || (is_direct() && edits_.typed.contains(&tunable_));
  if (is_exact) return set_changed_keys(edits_, layers_.tuning(), with(in_ours(number)));
  set_changed_keys_tidily(edits_, layers_.tuning(), with(in_ours(number)));
}

void KeyRow::type(std::string_view typed) const {
  const double number = parse(typed);
  std::string_view unit = trimmed(typed);
  if (!take_number(unit) || unit.empty()) return set(number);
  edits_.typed[saved_as()] = trimmed(typed);
  set_changed_keys(edits_, layers_.tuning(), with(in_ours(number)));
}

bool KeyRow::has_changed() const {
  if (is_direct() || edits_.unsaved().empty()) return is_unsaved_key();
  const double now = number();
  const double saved = number(Layer::command_line);
  if (trait_ == nullptr || is_unsaved_key()) return now != saved;
  // Whole ticks make a figure waver as other rows move.
  return std::max(now, saved) > 1.04 * std::min(now, saved);
}

bool KeyRow::can_reset() const {
  if (trait_ == nullptr) return true;
  const std::vector<const Tunable*> keys = trait_->keys(layers_.tuning());
  return std::any_of(keys.begin(), keys.end(), [&](const Tunable* key) { return edits_.unsaved().contains(key); });
}

void KeyRow::reset() const {
  if (key_ == &tunable_) return edits_.reset(tunable_);
  edits_.end_gesture();
  if (trait_ != nullptr) {
    for (const Tunable* key : trait_->keys(layers_.tuning())) edits_.set(*key, edits_.saved_value(*key));
  } else {
    set(number(Layer::command_line));
    for (const Tunable* key : {&height_key(), &time_key()}) {
      if (to_digits(layers_.value(*key), 9) == to_digits(edits_.saved_value(*key), 9))
        edits_.set(*key, edits_.saved_value(*key));
    }
  }
  edits_.end_gesture();
}

void set_changed_keys(Edits& edits, const Tuning& from, const Tuning& to) {
  for (const Tunable& key : tunables()) {
    if (key.get(to) != key.get(from)) edits.set(key, key.get(to));
  }
}

void set_changed_keys_tidily(Edits& edits, const Tuning& from, Tuning to) {
  for (const Tunable& key : tunables()) {
    if (key.get(to) == key.get(from) || !unit_symbol(key.unit).starts_with("px")) continue;
    const Spelling spelling = edits.notation(key).spelling(key);
    key.set(to, spelling.to_ours(to_digits(spelling.from_ours(key.get(to)), 6)));
  }
  set_changed_keys(edits, from, to);
}

} // namespace hangtime

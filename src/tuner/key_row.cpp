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
  spelling_ = edits.notation(tunable).spelling(*key_);
}

std::string_view KeyRow::symbol() const {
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
  if (key_ == &tunable_) return from_ours(layers_.value(tunable_, top));
  return to_digits(from_ours(key_ == &file_keys::gravity ? jump(top).gravity : jump(top).launch_speed), 10);
}

std::string KeyRow::text(double number) const { return value_text(*key_, in_ours(to_digits(number, 8)), spelling_); }

double KeyRow::parse(std::string_view typed) const {
  Expected expected = Expected::of(*key_, edits_.notation(tunable_).units);
  expected.bare = trimmed(spelling_.suffix);
  return from_ours(parse_quantity(typed, expected));
}

void KeyRow::set(double number) const {
  if (key_ == &tunable_) return edits_.set(tunable_, in_ours(number));
  JumpByGravity changed = jump(Layer::panel);
  double& moved = key_ == &file_keys::gravity ? changed.gravity : changed.launch_speed;
  const auto is_legal = [&] {
    const auto within = [](const Tunable& key, double value) { return value >= key.least && value <= key.most; };
    return within(height_key(), changed.height()) && within(time_key(), changed.time_to_apex());
  };
  // Stop short where the height or the time would leave its range, or the other slider would move too.
  const double from = moved;
  moved = in_ours(number);
  for (int tries = 0; tries < 200 && !is_legal(); ++tries) moved = std::lerp(moved, from, 0.05);
  if (!is_legal()) return;
  edits_.set(height_key(), changed.height());
  edits_.set(time_key(), changed.time_to_apex());
}

bool KeyRow::is_unsaved() const {
  return key_ == &tunable_ ? edits_.unsaved().contains(key_) : number() != number(Layer::command_line);
}

void KeyRow::reset() const {
  if (key_ == &tunable_) return edits_.reset(tunable_);
  edits_.end_gesture();
  set(number(Layer::command_line));
  for (const Tunable* key : {&height_key(), &time_key()}) {
    if (to_digits(layers_.value(*key), 9) == to_digits(edits_.saved_value(*key), 9))
      edits_.set(*key, edits_.saved_value(*key));
  }
  edits_.end_gesture();
}

} // namespace hangtime

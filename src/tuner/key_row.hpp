// What one slider stands for, in the units that the window shows: a key, or a trait with keys behind it. A file that
// gives its jump by gravity and launch speed has those two in place of the height and the time.
#pragma once

#include "analysis/traits.hpp"
#include "tuner/edits.hpp"

namespace hangtime {

class KeyRow {
public:
  KeyRow(const Tunable& tunable, Edits& edits, const Layers& layers);
  KeyRow(const Trait& trait, Edits& edits, const Layers& layers);

  /// The tunable, or the file's key or the trait's figure that stands in its place.
  [[nodiscard]] const Tunable& key() const { return *key_; }
  /// The tunable that it sets, or the main one of several.
  [[nodiscard]] const Tunable& tunable() const { return tunable_; }
  /// Whether its number is that tunable's value.
  [[nodiscard]] bool is_direct() const { return trait_ != nullptr ? trait_->measure == nullptr : key_ == &tunable_; }
  /// Null for a key's row.
  [[nodiscard]] const Trait* trait() const { return trait_; }
  /// Such as "px/frame"; empty if there is none.
  [[nodiscard]] std::string_view symbol() const;

  // These are all in the row's own unit.
  [[nodiscard]] double number(Layer top = Layer::panel) const;
  [[nodiscard]] double least() const { return spelling_.from_ours(key_->least); }
  [[nodiscard]] double most() const { return spelling_.from_ours(key_->most); }
  /// As it would be typed.
  [[nodiscard]] std::string text(double number) const;
  /// Rounded, and with its symbol.
  [[nodiscard]] std::string label(double number) const;
  /// A bare number is in the row's unit too. Throws `std::invalid_argument`.
  [[nodiscard]] double parse(std::string_view typed) const;
  void set(double number) const;
  /// Sets it, and has it saved in the unit that was typed. Throws as `parse` does.
  void type(std::string_view typed) const;

  [[nodiscard]] double in_ours(double number) const { return spelling_.to_ours(number); }
  [[nodiscard]] double from_ours(double value) const { return spelling_.from_ours(value); }
  /// Against the saved files.
  [[nodiscard]] bool has_changed() const;
  /// False of a trait that only other rows have moved.
  [[nodiscard]] bool can_reset() const;
  void reset() const;

private:
  [[nodiscard]] JumpByGravity jump(Layer top) const;
  [[nodiscard]] Tuning with(double value) const;
  [[nodiscard]] bool is_unsaved_key() const { return edits_.unsaved().contains(&tunable_); }
  /// The key that a file has for it.
  [[nodiscard]] const Tunable* saved_as() const { return is_direct() ? &tunable_ : key_; }

  const Tunable& tunable_;
  const Tunable* key_;
  const Trait* trait_ = nullptr;
  Edits& edits_;
  const Layers& layers_;
  Spelling spelling_;
};

/// Sets each key that differs between the two.
void set_changed_keys(Edits& edits, const Tuning& from, const Tuning& to);
/// The same, with each length or speed rounded so that it reads well in its file's units.
void set_changed_keys_tidily(Edits& edits, const Tuning& from, Tuning to);

} // namespace hangtime

// One row of the physics tab, as the tuner's file has it: in that file's units and spelling, and as gravity or launch
// speed if that is how it gives the jump.
#pragma once

#include "tuner/edits.hpp"

namespace hangtime {

class KeyRow {
public:
  KeyRow(const Tunable& tunable, Edits& edits, const Layers& layers);

  /// The tunable, or the file's key that stands in its place.
  [[nodiscard]] const Tunable& key() const { return *key_; }
  /// Such as "px/frame"; empty if there is none.
  [[nodiscard]] std::string_view symbol() const;

  // These are all in the row's own unit.
  [[nodiscard]] double number(Layer top = Layer::panel) const;
  [[nodiscard]] double least() const { return spelling_.from_ours(key_->least); }
  [[nodiscard]] double most() const { return spelling_.from_ours(key_->most); }
  [[nodiscard]] std::string text(double number) const;
  /// A bare number is in the row's unit too. Throws `std::invalid_argument`.
  [[nodiscard]] double parse(std::string_view typed) const;
  void set(double number) const;

  [[nodiscard]] double in_ours(double number) const { return spelling_.to_ours(number); }
  [[nodiscard]] double from_ours(double value) const { return spelling_.from_ours(value); }
  [[nodiscard]] bool is_unsaved() const;
  void reset() const;

private:
  [[nodiscard]] JumpByGravity jump(Layer top) const;

  const Tunable& tunable_;
  const Tunable* key_;
  Edits& edits_;
  const Layers& layers_;
  Spelling spelling_;
};

} // namespace hangtime

// The rows of the Physics tab, whichever page they are on, and the box below that explains the one pointed at.
#pragma once

#include "game/context.hpp"
#include "tuner/key_row.hpp"
#include "tuner/range_watch.hpp"

namespace hangtime {

class SliderRows {
public:
  /// Of the box, in pixels of the art.
  static constexpr int help_height = 75;

  SliderRows(Context& context, const LiveFiles& files, Edits& edits, const RangeWatch& ranges)
      : context_(context), files_(files), edits_(edits), ranges_(ranges) {}

  /// `need` is what the key lacks to have any effect. Unless that is empty, the row is dimmed.
  void lay_out(const Tunable& tunable, std::string_view need);
  void lay_out(const Trait& trait);
  /// Has the box say this once the last widget is pointed at.
  void explain_last_item(std::string text);
  /// Nothing in it moves a row, since it has a place of its own.
  void lay_out_help();
  /// The key of the slider that was last held; null if there is none, or it set several.
  [[nodiscard]] const Tunable* in_hand() const { return in_hand_ && in_hand_->is_direct ? in_hand_->tunable : nullptr; }

private:
  /// A row, as it is remembered from one frame to the next.
  struct Subject {
    const Tunable* tunable = nullptr;
    const Trait* trait = nullptr;
    bool is_direct = false;
  };

  static Subject subject_of(const KeyRow& row) { return {&row.tunable(), row.trait(), row.is_direct()}; }
  [[nodiscard]] KeyRow row_of(const Subject& subject) const;
  void lay_out_row(const KeyRow& row, std::string_view name, std::string_view need);
  void name_widget(const KeyRow& row, std::string_view name, SDL_Color colour);
  void lay_out_unfolded(const KeyRow& row, std::string_view need);
  void value_widget(const KeyRow& row);
  void start_typing(const KeyRow& row);
  void typing_box(const KeyRow& row);
  void conflict_row(const Tunable& tunable);
  void explain_key(const KeyRow& row, std::string_view need) const;
  void explain_trait(const KeyRow& row) const;

  Context& context_;
  const LiveFiles& files_;
  Edits& edits_;
  const RangeWatch& ranges_;
  std::optional<Subject> in_hand_;
  /// Each move of a drag, and each letter typed, starts again from this.
  Tuning before_gesture_;

  /// A finger cannot point, so a tap on a row's name unfolds its help under it.
  const Tunable* unfolded_ = nullptr;

  const Tunable* typing_for_ = nullptr;
  bool typing_began_ = false;
  std::string before_typing_;
  std::array<char, 48> typed_{};

  /// While there is none, the box has `text_` alone.
  std::optional<Subject> pointed_at_;
  /// With a row, it is that row's need.
  std::string text_ = context_.prompts().fill_in(
      "Say how it feels, or drag a slider. The game goes on, so try each change at once: {move} to run, {jump} to "
      "jump. Point at anything for its help, and double-click a name to type its value.");
};

} // namespace hangtime

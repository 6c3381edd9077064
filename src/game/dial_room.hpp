// The rules of play in a level with dials: when they turn, what a failure leaves behind, and what the player is told.
#pragma once

#include "game/dial_console.hpp"
#include "playthrough/attempt.hpp"

namespace hangtime {

/// In a level with no dials, it does nothing.
class DialRoom {
public:
  DialRoom(Context& context, Playthrough& playthrough, DialConsole& console)
      : context_(context), playthrough_(playthrough), console_(console) {}

  /// Call when a level has been opened, when it has been restarted, and when the player has been rewound or moved.
  void enter(bool can_be_skipped);
  void restart();
  void lose_track();
  /// Call before the player is sent back at their own wish. That death is no part of their attempt.
  void give_up();
  /// Call after each tick.
  void follow(Events events);
  void update(double seconds);
  /// The last attempt, and a long hint.
  void draw(const DrawContext& world, bool with_words) const;

  [[nodiscard]] const Dials& dials() const { return playthrough_.file()->dials; }
  [[nodiscard]] bool can_turn() const;
  /// The dial that the keys turn.
  [[nodiscard]] std::size_t chosen() const { return std::min(visit_.chosen, dials().list.size() - 1); }
  void choose(std::size_t dial);
  /// Turns the chosen dial, which springs any other back. It stops at its ends.
  void turn_to(int notch);

  /// No tick may run.
  [[nodiscard]] bool is_frozen() const { return frozen_ && !dials().empty(); }
  void freeze();
  void thaw(bool with_new_jump);
  /// A jump that was held when time froze stays held, since the hand has had other things to do.
  [[nodiscard]] bool holds_jump() const { return holds_jump_; }

  [[nodiscard]] bool offers_hint() const { return is_stuck() && !dials().hint.empty() && !visit_.shows_hint; }
  void show_hint() { visit_.shows_hint = true; }
  /// Of the dial that was turned last in this run. Empty if none was.
  [[nodiscard]] std::string lesson() const;
  /// Of the last failed attempt, or of the flight ahead while time is frozen. Null if there is none.
  [[nodiscard]] const Future* trail() const { return trail_ ? &*trail_ : nullptr; }

private:
  /// What lasts from entering the room until leaving it.
  struct Visit {
    bool can_be_skipped = false;
    /// They may have come straight here, by a link, and not know the keys.
    bool is_newcomer = false;
    std::size_t chosen = 0;
    bool has_turned = false;
    int failures = 0;
    double seconds = 0;
    bool shows_hint = false;
    std::optional<Attempt> failed{};
    bool failed_at_lantern = false;
    /// How the dials stood when the player last left the start, and the place where a death leads.
    DialSetting at_start{};
    DialSetting at_respawn{};
  };

  [[nodiscard]] bool is_stuck() const;
  /// It is too long for the console.
  [[nodiscard]] bool is_hint_over_room() const;
  [[nodiscard]] std::string caption() const;
  void arrive();
  void end_attempt();
  void note_setting();
  void redraw();
  void draw_hint(const SDL_Rect& area) const;

  Context& context_;
  Playthrough& playthrough_;
  DialConsole& console_;
  Visit visit_;
  const Tunable* last_turned_ = nullptr;
  /// Since the player last stood still at a station, or gained something.
  std::size_t ticks_away_ = 0;
  Flags<Ability> lacked_at_station_;
  /// They have come into the level in mid-air, where they could not stand to turn a dial.
  bool has_just_come_ = false;
  bool frozen_ = false;
  bool holds_jump_ = false;
  bool has_given_up_ = false;

  std::optional<Future> trail_;
  /// What the trail was drawn for. With no level, it must be drawn again.
  std::pair<SharedLevel, Tuning> trail_for_;
  double seconds_of_trail_ = 0;
  double trail_opacity_ = 0;
};

} // namespace hangtime

// A picture of a level, some input, and everything that then happened.
#pragma once

#include "hangtime/hangtime.hpp"

#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {
std::ostream& operator<<(std::ostream& out, Vec2 point);
}

namespace hangtime::test {

using Rows = std::vector<std::string>;

/// `count` copies of `row`, for a tall picture.
Rows repeated(int count, const std::string& row);
Rows stacked(std::initializer_list<Rows> parts);
/// Open air over a floor in row 1, with the start in the middle of it.
Rows plain(char floor = '#', int columns = 201);
/// A box measured in tiles.
Box tiles(double column, double row, double width, double height);

/// What one tick left behind.
struct Moment : Player {
  Events events;
  Contacts contacts{};
};

/// Starts with the built-in physics. `set` and `add` begin the scene afresh until it has been played
/// or `put`; after that they are live edits. A copy plays on by itself.
class Scene {
public:
  Scene(std::initializer_list<std::string> rows) : Scene(Rows(rows)) {}
  explicit Scene(const Rows& rows);

  /// Takes what `--set` takes.
  Scene& set(std::string_view key, std::string_view value);
  Scene& set(std::string_view key, double value);
  Scene& add(const Object& object);
  Scene& redraw(const Rows& rows);
  /// At `feet`, moving at `velocity`, with the past forgotten.
  Scene& put(Vec2 feet, Vec2 velocity = {});
  /// A solid of the caller's own, which goes on moving by `moved` on each tick.
  Scene& own(const MovingSolid& solid);
  /// Does something between two ticks, as a game would.
  template <class Act> Scene& act(Act what) {
    what(level_, physics_, state_);
    return *this;
  }

  /// An input script; a semicolon also ends a line.
  Scene& play(std::string_view script);
  /// Holds the named buttons until `event`. Throws if ten seconds do not bring it.
  Scene& play_until(Event event, std::string_view buttons = "");
  /// The same, until the feet are off the ground.
  Scene& play_until_airborne(std::string_view buttons);
  /// Makes `past` and the questions about it start from now.
  Scene& forget();

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Physics& physics() const { return physics_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] World world() const { return World{level_, state_.time, solids_}; }
  [[nodiscard]] const Contacts& contacts() const { return past_.back().contacts; }
  [[nodiscard]] const Player& player() const { return state_.player; }
  [[nodiscard]] Vec2 feet() const { return player().position; }
  [[nodiscard]] Vec2 velocity() const { return player().whole_velocity(); }
  [[nodiscard]] Box body() const { return player().body(physics_); }
  /// On the top edge of that row's tiles.
  [[nodiscard]] bool stands_on_row(int row) const { return player().grounded && feet().y == row * tile_size; }

  /// Entry n is the player after tick n.
  [[nodiscard]] const std::vector<Moment>& past() const { return past_; }
  [[nodiscard]] int ticks() const { return static_cast<int>(past_.size()) - 1; }
  [[nodiscard]] int count(Event event) const;
  [[nodiscard]] int airborne_ticks() const;
  /// The first tick at the greatest height, and how far that is above where the past begins.
  [[nodiscard]] int apex_tick() const;
  [[nodiscard]] double rise() const { return past_.front().position.y - past_[apex_tick()].position.y; }
  [[nodiscard]] Vec2 travel() const { return feet() - past_.front().position; }

private:
  Scene& edit(const Level& level, const Physics& physics);
  void tick(Buttons buttons);
  [[nodiscard]] Buttons buttons_named(std::string_view names) const;
  void tick_while_waiting(Buttons buttons, int since);

  Level level_;
  Physics physics_;
  State state_;
  std::vector<MovingSolid> solids_;
  std::vector<Moment> past_;
  bool was_put_ = false;
};

} // namespace hangtime::test

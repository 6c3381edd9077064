#include "analysis/measure.hpp"

#include "hangtime/step.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

constexpr double patience = 120;
constexpr Buttons running{Button::right, Button::run};
constexpr Buttons leaping{Button::right, Button::run, Button::jump};
/// Wider than any tick's move, so that the player never meets an edge.
constexpr int course_columns = 64;
constexpr double course_middle = course_columns * tile_size / 2;

void set_running(Player& player, const Physics& physics, double speed) {
  player.velocity.x = speed;
  player.sprinting = speed > physics.tuning().run_max_speed;
}

/// Endless ground: after every tick the player is put back in the middle, and the way is added up.
class Treadmill {
public:
  explicit Treadmill(const Physics& physics, double speed = 0)
      : physics_(physics), state_(start_state(level(), physics)) {
    set_running(state_.player, physics, speed);
  }

  Events tick(Buttons buttons) {
    const Events events = step(level(), physics_, state_, buttons);
    travelled_ += state_.player.position.x - course_middle;
    state_.player.position.x = course_middle;
    return events;
  }

  [[nodiscard]] Vec2 place() const { return {travelled_, state_.player.position.y}; }
  [[nodiscard]] Vec2 velocity() const { return state_.player.velocity; }
  [[nodiscard]] double time() const { return state_.time; }
  [[nodiscard]] bool has_patience() const { return state_.time < patience; }

private:
  static const Level& level() {
    static const Level ground{{course_columns, 1, std::vector(course_columns, Tile::solid), Vec2{course_middle, 0}}};
    return ground;
  }

  const Physics& physics_;
  State state_;
  double travelled_ = 0;
};

/// Returns the speed reached.
double measure_run(const Physics& physics, Measures& measures) {
  Treadmill mill{physics};
  const auto run_while = [&](Buttons buttons, auto going) {
    for (const double began = mill.time(); going() && mill.time() < began + patience;) {
      mill.tick(buttons);
      measures.speed_curve.push_back({mill.time(), mill.velocity().x});
    }
    return !going();
  };
  measures.speed_curve.push_back({});
  if (run_while(running, [&] { return mill.velocity().x < physics.top_speed(); }))
    measures.time_to_max_speed = mill.time();
  const double speed = mill.velocity().x;
  run_while(running, [&, until = mill.time() + 0.15] { return mill.time() < until; });
  const double let_go_at = mill.place().x;
  if (run_while({}, [&] { return mill.velocity().x > 0; })) measures.stopping_distance = mill.place().x - let_go_at;
  return speed;
}

/// Two banks of ground: the near one ends at `course_middle`, and the far one is `gap` on and `rise` up.
Level two_banks(double gap, double rise, bool one_way = false) {
  const double far_edge = course_middle + gap;
  const int columns = static_cast<int>(far_edge / tile_size) + course_columns;
  return Level{
      {columns,
       1,
       std::vector(columns, Tile::empty),
       Vec2{course_middle, 0},
       {Solid{{0, 0, course_middle, tile_size}},
        Solid{.box = {far_edge, -rise, columns * tile_size, one_way ? 8 - rise : tile_size}, .one_way = one_way}}}};
}

bool jumps_onto_far_bank(const Level& banks, const Physics& physics, State state) {
  const Box& bank = std::get<Solid>(banks.plan().objects.back()).box;
  while (state.time < patience && !state.player.dead) {
    const Events events = step(banks, physics, state, leaping);
    const Box body = body_of(physics, state.player.position);
    if (events.has(Event::land) || events.has(Event::bounce)) return body.right > bank.left && body.bottom == bank.top;
  }
  return false;
}

/// From a standstill at its foot, or with a run that brings the top of the jump to its edge. A player who cannot
/// steer in the air has only the second.
bool gets_onto(const Physics& physics, double speed, const Measures& measures, double rise, bool one_way) {
  const auto from = [&](double way_off, double at_speed) {
    const Level banks = two_banks(way_off, rise, one_way);
    State state = start_state(banks, physics);
    place(banks, physics, state, {course_middle - physics.tuning().player_width / 2, 0});
    set_running(state.player, physics, at_speed);
    return jumps_onto_far_bank(banks, physics, state);
  };
  const Vec2 apex = apex_of(measures.full_arc);
  // A tick's move is sideways first, so the edge is met on the tick after.
  return from(0, 0) || from(apex.x + 1.0 / 64, speed) || from(apex.x + speed * physics.dt(), speed);
}

/// The largest value that works, to a tenth of a pixel.
template <class Works> double largest(double too_much, Works works) {
  double enough = 0;
  while (too_much - enough > 0.05) {
    const double middle = (enough + too_much) / 2;
    (works(middle) ? enough : too_much) = middle;
  }
  return std::round(enough * 10) / 10;
}

/// Runs off the near bank, and stops on the last tick from which a jump still works.
State latest_take_off(const Physics& physics, double speed, double far_away) {
  const Level banks = two_banks(far_away, 0);
  State state = start_state(banks, physics);
  state.player.position.x += physics.tuning().player_width / 2 - 1.0 / 64;
  set_running(state.player, physics, speed);
  for (State next = state; next.time < 2; state = next) {
    step(banks, physics, next, running);
    State trial = next;
    if (!step(banks, physics, trial, leaping).has(Event::jump)) break;
  }
  return state;
}

void measure_clearances(Tuning tuning, double speed, Measures& measures) {
  tuning.wall_enabled = tuning.ledge_enabled = false;
  tuning.jump_air_jumps = 0;
  const Physics physics{tuning};
  const double too_high = std::max(measures.jump_height, measures.running_jump_height) + 2 * tile_size;
  measures.highest_ledge =
      largest(too_high, [&](double rise) { return gets_onto(physics, speed, measures, rise, false); });
  measures.highest_one_way =
      largest(too_high, [&](double rise) { return gets_onto(physics, speed, measures, rise, true); });
  if (!measures.jump_distance) return;
  const double too_wide = *measures.jump_distance * 2 + speed * tuning.jump_coyote_time + 4 * tile_size;
  State take_off = latest_take_off(physics, speed, too_wide);
  const auto works = [&](double gap) { return jumps_onto_far_bank(two_banks(gap, 0), physics, take_off); };
  // The take-off may be a little below the bank, and so already inside a far bank that is very near.
  const double already_out = body_of(physics, take_off.player.position).right - course_middle;
  measures.widest_gap = largest(too_wide, [&](double gap) { return gap <= already_out || works(gap); });
}

} // namespace

JumpMeasures measure_jump(const Physics& physics, double speed, Buttons after_take_off) {
  Treadmill mill{physics, speed};
  JumpMeasures jump;
  while (!jump.air_time && mill.has_patience()) {
    const Events events = mill.tick(mill.time() == 0 ? leaping : after_take_off);
    jump.arc.push_back(mill.place());
    if (events.has(Event::land) || events.has(Event::bounce))
      jump.air_time = static_cast<double>(jump.arc.size() - 1) * physics.dt();
    if (-mill.place().y <= jump.height) continue;
    jump.height = -mill.place().y;
    jump.time_to_apex = mill.time();
  }
  return jump;
}

Measures measure_start_and_stop(const Physics& physics) {
  Measures measures;
  measure_run(physics, measures);
  return measures;
}

Tuning without_run_button(Tuning tuning) {
  // The bonus goes by the share of the top speed, which is now a lower one.
  const double share = tuning.run_max_speed / std::max(Physics{tuning}.top_speed(), 1.0);
  if (tuning.sprint_enabled) tuning.jump_run_bonus *= share * share;
  tuning.sprint_enabled = false;
  return tuning;
}

Measures measure(const Physics& physics) {
  const Tuning& tuning = physics.tuning();
  Measures measures;
  measures.jump_velocity = -2 * tuning.jump_height / tuning.jump_time_to_apex;
  measures.gravity = -measures.jump_velocity / tuning.jump_time_to_apex;

  const double speed = measure_run(physics, measures);
  JumpMeasures full = measure_jump(physics, speed, leaping);
  JumpMeasures tap = measure_jump(physics, speed, running);
  const JumpMeasures standing = measure_jump(physics, 0, leaping);
  measures.jump_height = standing.height;
  measures.running_jump_height = full.height;
  measures.time_to_apex = standing.time_to_apex;
  measures.tap_height = measure_jump(physics, 0, running).height;
  measures.air_time = full.air_time;
  if (full.air_time) measures.jump_distance = full.arc.back().x;
  measures.full_arc = std::move(full.arc);
  measures.tap_arc = std::move(tap.arc);
  measure_clearances(tuning, speed, measures);
  return measures;
}

std::vector<Vec2> running_arc(const Physics& physics) {
  return measure_jump(physics, physics.top_speed(), leaping).arc;
}

Vec2 apex_of(std::span<const Vec2> arc) {
  return *std::min_element(arc.begin(), arc.end(), [](Vec2 a, Vec2 b) { return a.y < b.y; });
}

double highest_reach(const Physics& physics) {
  // At each peak, try every button for one that gives more height.
  Treadmill mill{physics};
  double highest = 0;
  for (bool gained = true; gained && mill.has_patience();) {
    gained = false;
    for (const Button button : {Button::jump, Button::dash}) {
      do {
        mill.tick({button, Button::up});
        gained = gained || -mill.place().y > highest + 1;
        highest = std::max(highest, -mill.place().y);
      } while (mill.velocity().y < 0 && mill.has_patience());
    }
  }
  return highest;
}

} // namespace hangtime

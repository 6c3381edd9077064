// What holds for any level, physics and input. Each property runs for HANGTIME_PROPERTY_TICKS ticks:
//
//   HANGTIME_PROPERTY_TICKS=100000000 build/release/tests/sim_tests --gtest_filter='AnyRun.*'
//
// The seed is fixed; RC_PARAMS="seed=7" tries another.
#include "hangtime/world.hpp"
#include "random_world.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <cstdlib>
#include <sstream>
#include <utility>

namespace hangtime::test {
namespace {

constexpr int ticks_per_trial = 1000;

/// A random game in progress. A failure shrinks to fewer objects.
struct Trial {
  Trial(std::uint64_t first_seed, int objects) : seed(first_seed), level(random_level(dice, objects)) {}

  /// Picks the next tick's buttons. Returns true if it also picked new physics, to be settled into.
  bool roll() {
    ++tick;
    if (--ticks_held > 0) return false;
    buttons = random_buttons(dice);
    ticks_held = 1 + dice.below(dice.one_in(4) ? 100 : 12);
    if (!dice.one_in(30) && !state.finished) return false;
    physics = random_physics(dice);
    return true;
  }

  void advance() {
    if (roll()) resume(state);
    step(level, physics, state, buttons);
  }

  void resume(State& paused) const {
    paused.finished = false;
    settle(level, physics, paused);
  }

  void require(bool holds, const char* promise) const {
    if (holds) return;
    RC_FAIL(fmt::format("{}: not on tick {} of Trial({}, {}), at ({}, {})", promise, tick, seed,
                        level.plan().objects.size(), state.player.position.x, state.player.position.y));
  }

  std::uint64_t seed;
  Dice dice{seed};
  Level level;
  Physics physics = random_physics(dice);
  State state = start_state(level, physics);
  Buttons buttons;
  int tick = 0;
  int ticks_held = 0;
};

void for_all_trials(void (*property)(Trial&)) {
  const char* asked = std::getenv("HANGTIME_PROPERTY_TICKS");
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSuccess = static_cast<int>((asked != nullptr ? std::stoll(asked) : 100'000) / ticks_per_trial);
  ASSERT_GT(params.maxSuccess, 0) << "HANGTIME_PROPERTY_TICKS must be at least " << ticks_per_trial;
  if (std::getenv("RC_PARAMS") == nullptr) params.seed = 1;
  const auto try_one = [&] {
    const std::uint64_t seed =
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    Trial trial{seed, *rc::gen::inRange(0, 20)};
    property(trial);
  };
  const auto result = rc::detail::checkTestable(try_one, rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

/// Worked out here, not asked of the collider, which is what is on trial.
bool sunk_in(const Solid& solid, const Box& body) {
  const Box& box = solid.box;
  if (solid.one_way || body.right <= box.left || box.right <= body.left || box.bottom <= body.top) return false;
  const double drop = solid.left_drop + solid.right_drop;
  const double from_peak = solid.left_drop > 0 ? box.right - body.right : body.left - box.left;
  if (drop == 0 || from_peak <= 0) return body.bottom > box.top;
  return body.bottom > box.top + drop * from_peak / (box.right - box.left) + grain;
}

bool is_platform(const Trial& trial, Part part) {
  return part.kind == Part::Kind::object && std::holds_alternative<Platform>(trial.level.plan().objects[part.index]);
}

void require_free_and_finite(const Trial& trial) {
  const Player& player = trial.state.player;
  const double sum = player.position.x + player.position.y + player.velocity.x + player.velocity.y + player.wind_speed +
                     player.carry.x + player.carry.y + trial.state.respawn_point.x + trial.state.respawn_point.y;
  trial.require(std::isfinite(sum), "every number is finite");
  if (player.dead || trial.state.finished) return;
  const Box body = player.body(trial.physics);
  trial.require(body.left >= 0 && body.right <= trial.level.bounds().right, "the player is between the walls");
  World{trial.level, trial.state.time}.for_each_solid(body, [&](const Solid& solid, Part part) {
    // With no death, a crusher that leaves no way out passes over the player.
    const bool may_be_inside = trial.physics.tuning().respawn_no_death && is_platform(trial, part);
    trial.require(may_be_inside || !sunk_in(solid, body), "the player is outside every solid");
  });
}

TEST(AnyRun, KeepsALivingPlayerOutOfSolidsAndEveryNumberFinite) {
  for_all_trials([](Trial& trial) {
    require_free_and_finite(trial);
    while (trial.tick < ticks_per_trial) {
      if (trial.roll()) {
        trial.resume(trial.state);
        require_free_and_finite(trial);
      }
      step(trial.level, trial.physics, trial.state, trial.buttons);
      require_free_and_finite(trial);
    }
  });
}

TEST(EachTunableAlone, MayGoToEitherEndInMidAirInWaterAndOnAPlatform) {
  LevelPlan plan =
      LevelPlan::from_rows({"P.......H...#", "........H...#", "....../#H...#", "#~~~#B#####>#", "#############"});
  plan.objects = {Platform{{{288, 48, 352, 64}, {0, -90}, 60}}, Wind{{0, -64, 128, 64}, {300, -300}},
                  Walker{{walker_box({352, 96}), {-60, 0}, 40}}};
  Tuning usual;
  usual.wall_enabled = usual.dash_enabled = true;
  Trial trial{1, 0};
  trial.level = Level{plan};
  for (const Tunable& tunable : tunables()) {
    for (const double end : {tunable.least, tunable.most}) {
      for (const Vec2 feet : {Vec2{150, -40}, Vec2{80, 128}, Vec2{320, 48}}) {
        SCOPED_TRACE(fmt::format("{} = {} at x {}", tunable.key, end, feet.x));
        Tuning tuning = usual;
        trial.physics = Physics{tuning};
        trial.state = start_state(trial.level, trial.physics);
        place(trial.level, trial.physics, trial.state, feet);
        for (int tick = 0; tick < 5; ++tick) step(trial.level, trial.physics, trial.state, {Button::right});
        tunable.set(tuning, end);
        trial.physics = Physics{tuning};
        trial.resume(trial.state);
        for (trial.tick = 0; trial.tick < 300; ++trial.tick) {
          if (trial.tick % 20 == 0) trial.buttons = random_buttons(trial.dice);
          step(trial.level, trial.physics, trial.state, trial.buttons);
          ASSERT_NO_THROW(require_free_and_finite(trial));
        }
      }
    }
  }
}

TEST(AnyRun, GoesOnIdenticallyFromACopyOfItsState) {
  for_all_trials([](Trial& trial) {
    while (trial.tick < ticks_per_trial / 4) trial.advance();
    // The copy runs afterwards and on a level built anew, so nothing hidden can be shared.
    Trial copy = trial;
    copy.level = Level{trial.level.plan()};
    while (trial.tick < ticks_per_trial) trial.advance();
    while (copy.tick < ticks_per_trial) copy.advance();
    trial.require(copy.state == trial.state, "the copy ends in the same state");
  });
}

TEST(AnyRun, MakesOnlyStatesThatSettlingLeavesAlone) {
  for_all_trials([](Trial& trial) {
    while (trial.tick < ticks_per_trial) {
      trial.advance();
      State settled = trial.state;
      settle(trial.level, trial.physics, settled);
      trial.require(settled == trial.state, "settling changes nothing");
    }
  });
}

/// Falling in heavy gravity and rising in light is a fair gain. So here any field, wind or water is everywhere.
Level with_even_forces(Trial& trial) {
  LevelPlan plan = trial.level.plan();
  const Box everywhere{-64, -1e6, trial.level.bounds().right + 64, trial.level.bounds().bottom + 256};
  for (Tile& tile : plan.tiles) {
    if (tile == Tile::water || (tile == Tile::solid && trial.dice.one_in(2))) tile = Tile::bounce_pad;
  }
  for (Object& object : plan.objects) {
    if (auto* field = std::get_if<GravityField>(&object)) *field = {everywhere, field->top, field->top};
    if (auto* wind = std::get_if<Wind>(&object)) *wind = {everywhere, wind->acceleration * 0.1};
    if (auto* zone = std::get_if<Zone>(&object); zone != nullptr && zone->kind == Zone::Kind::water)
      zone->box = everywhere;
  }
  return Level{std::move(plan)};
}

TEST(AnyRun, HasNoBounceThatRisesFurtherThanTheFallBeforeIt) {
  static std::int64_t bounces = 0;
  for_all_trials([](Trial& trial) {
    trial.level = with_even_forces(trial);
    trial.state = start_state(trial.level, trial.physics);
    // By the velocity alone, since slopes and lifts also raise the player.
    double fallen = 0;
    double may_rise = 0;
    while (trial.tick < ticks_per_trial) {
      const Physics physics_before = trial.physics;
      const Player before = trial.state.player;
      if (trial.roll()) trial.resume(trial.state);
      const Events events = step(trial.level, trial.physics, trial.state, trial.buttons);
      const Player& player = trial.state.player;
      const double drop = player.velocity.y * trial.physics.dt();
      // A dash, a climb and a drop through a sinking lift have a speed of their own.
      const bool has_own_speed = events.has(Event::dash) || player.dashing || player.hanging || player.climbing ||
                                 (before.grounded && (drop > 0 || events.has(Event::bounce)));
      if (has_own_speed || trial.state.finished || physics_before.tuning() != trial.physics.tuning())
        fallen = may_rise = HUGE_VAL;

      if (events.has(Event::bounce)) {
        may_rise = std::exchange(fallen, 0) * 1.001 + 0.01;
        bounces += std::isfinite(may_rise) ? 1 : 0;
      } else if (drop > 0) {
        fallen += drop;
      } else {
        fallen = 0;
        if (player.flight != detail::Flight::bounce || drop == 0) continue;
        may_rise += drop;
        // The stepping itself is good to one tick's gravity.
        const double error = std::abs(player.velocity.y - before.velocity.y) * trial.physics.dt();
        trial.require(may_rise + error >= 0, "a bounce gains no energy");
      }
    }
  });
  EXPECT_GT(bounces, 100);
}

Player reflection_of(Player player, double width) {
  player.position.x = width - player.position.x;
  player.velocity.x = -player.velocity.x;
  player.wind_speed = -player.wind_speed;
  player.carry.x = -player.carry.x;
  player.slope = -player.slope;
  player.facing = -player.facing;
  player.surface = mirrored(player.surface);
  return player;
}

/// A tie: two ways out of a solid that take the same effort.
bool equally_far(Vec2 from, Vec2 one, Vec2 other) {
  const auto effort = [](Vec2 move) { return std::abs(move.x) + std::max(move.y, -move.y / 2); };
  return one != other && effort(one - from) == effort(other - from);
}

/// Where a player put at the checkpoint comes out of whatever covers it. The search for safe ground sets out from
/// there.
Vec2 way_out_of_checkpoint(const Level& level, const Physics& physics, State state) {
  place(level, physics, state, state.respawn_point);
  return state.player.position;
}

/// A tie: opposed conveyors that are equally far under the player.
bool on_opposed_belts(const Trial& trial) {
  const Vec2 feet = trial.state.player.position;
  const Box body = body_of(trial.physics, feet);
  std::vector<double> leftward;
  std::vector<double> rightward;
  World{trial.level, trial.state.time}.for_each_solid(body, [&](const Solid& solid, Part) {
    if (top_under(solid, body) != feet.y) return;
    const double gap = std::max(solid.box.left - feet.x, feet.x - solid.box.right);
    if (solid.surface == Surface::conveyor_left) leftward.push_back(gap);
    if (solid.surface == Surface::conveyor_right) rightward.push_back(gap);
  });
  return std::find_first_of(leftward.begin(), leftward.end(), rightward.begin(), rightward.end()) != leftward.end();
}

/// A tie: with no death, a press that comes down squarely on the player may put them out on either side.
bool squarely_pressed(const Trial& trial, Vec2 feet) {
  const Box body = body_of(trial.physics, feet);
  bool pressed = false;
  World{trial.level, trial.state.time}.for_each_solid(body, [&](const Solid& solid, Part part) {
    if (is_platform(trial, part) && sunk_in(solid, body) && foot_of(solid.box).x == feet.x) pressed = true;
  });
  return pressed && trial.physics.tuning().respawn_no_death;
}

/// Ties are excused, so they are counted: a fault that looked like one could otherwise hide among them.
struct {
  std::int64_t trials = 0;
  std::int64_t with_a_tie = 0;
  std::int64_t ended_by_a_tie = 0;
} mirror_counts;

TEST(AnyRun, IsMirroredByAMirroredLevelAndInput) {
  for_all_trials([](Trial& trial) {
    ++mirror_counts.trials;
    bool tied = false;
    const Level other_level = mirrored(trial.level);
    const double width = trial.level.bounds().right;
    State other = start_state(other_level, trial.physics);
    other.player.facing = -1;
    // Both started facing right, which settles whether a start on the very edge of water is wet.
    other.player.swimming = trial.state.player.swimming;
    // After a tie the two are put in step again, so that the rest of the run still counts.
    const auto compare = [&](Vec2 placed_from, bool was_placed) {
      const Player seen = reflection_of(other.player, width);
      if (seen == trial.state.player) return;
      const Vec2 out = way_out_of_checkpoint(trial.level, trial.physics, trial.state);
      const Vec2 other_out = way_out_of_checkpoint(other_level, trial.physics, other);
      const bool tie = was_placed && (equally_far(to_grain(placed_from), seen.position, trial.state.player.position) ||
                                      (placed_from == trial.state.respawn_point &&
                                       equally_far(to_grain(placed_from), out, {width - other_out.x, other_out.y})));
      trial.require(tie || on_opposed_belts(trial), "the player is mirrored");
      mirror_counts.with_a_tie += std::exchange(tied, true) ? 0 : 1;
      other.player = reflection_of(trial.state.player, width);
    };
    compare(trial.state.respawn_point, true);
    while (trial.tick < ticks_per_trial) {
      if (trial.roll()) {
        const Vec2 before = trial.state.player.position;
        trial.resume(trial.state);
        other.finished = false;
        settle(other_level, trial.physics, other);
        compare(before, true);
      }
      const Vec2 from = trial.state.player.position;
      const Events events = step(trial.level, trial.physics, trial.state, trial.buttons);
      const Events other_events = step(other_level, trial.physics, other, mirrored(trial.buttons));
      // The two sides may hold different gems and checkpoints, so this run cannot be put in step again.
      if (width - other.player.position.x != trial.state.player.position.x && squarely_pressed(trial, from)) {
        ++mirror_counts.ended_by_a_tie;
        return;
      }
      trial.require(other_events == events, "events are the same");
      trial.require(other.respawn_point.x == width - trial.state.respawn_point.x, "the checkpoint is mirrored");
      compare(trial.state.respawn_point, events.has(Event::respawn));
    }
  });
  EXPECT_LE(mirror_counts.with_a_tie, 2 + mirror_counts.trials / 20);
  EXPECT_LE(mirror_counts.ended_by_a_tie, 1 + mirror_counts.trials / 5000);
  RecordProperty("trials_with_a_tie", std::to_string(mirror_counts.with_a_tie));
}

} // namespace
} // namespace hangtime::test

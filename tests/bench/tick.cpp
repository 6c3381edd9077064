#include "analysis/solve.hpp"
#include "courses.hpp"
#include "hangtime/step.hpp"
#include "playthrough/future.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <fmt/format.h>

namespace hangtime::bench {
namespace {

constexpr int course_ticks = 2400;
constexpr int course_columns = 200;

/// Ten seconds right and ten left, with a held jump every second.
Buttons input_at(int tick) {
  Buttons buttons{tick < course_ticks / 2 ? Button::right : Button::left};
  if (tick % 120 < 50) buttons.add(Button::jump);
  return buttons;
}

/// As a Box2D user would have it: metres, one merged floor, a box that does not rotate.
class Box2dRunner {
public:
  explicit Box2dRunner(const Physics& physics) : physics_(physics), world_({0, metres(physics.gravity())}) {
    const b2BodyDef ground;
    b2PolygonShape shape;
    shape.SetAsBox(course_columns / 2.0F, 0.5F, {course_columns / 2.0F, 0.5F}, 0);
    world_.CreateBody(&ground)->CreateFixture(&shape, 0);
    b2BodyDef player;
    player.type = b2_dynamicBody;
    player.fixedRotation = true;
    player.position = {20, -0.45F};
    body_ = world_.CreateBody(&player);
    shape.SetAsBox(metres(10), metres(14));
    body_->CreateFixture(&shape, 1)->SetFriction(0);
  }

  /// Returns whether it jumped.
  bool tick(Buttons buttons) {
    const Tuning& tuning = physics_.tuning();
    const bool grounded = body_->GetContactList() != nullptr && body_->GetContactList()->contact->IsTouching();
    const float gain = metres(tuning.run_acceleration * (grounded ? 1 : tuning.run_air_control) * physics_.dt());
    b2Vec2 velocity = body_->GetLinearVelocity();
    velocity.x = b2Clamp(velocity.x + (buttons.has(Button::right) ? gain : -gain), -metres(tuning.run_max_speed),
                         metres(tuning.run_max_speed));
    const bool jumps = !std::exchange(jump_held_, buttons.has(Button::jump)) && jump_held_ && grounded;
    if (jumps) velocity.y = -metres(physics_.launch_speed());
    body_->SetLinearVelocity(velocity);
    body_->SetGravityScale(velocity.y > 0 ? static_cast<float>(physics_.fall_gravity() / physics_.gravity()) : 1);
    world_.Step(static_cast<float>(physics_.dt()), 8, 3);
    return jumps;
  }

private:
  static float metres(double pixels) { return static_cast<float>(pixels / tile_size); }

  const Physics& physics_;
  b2World world_;
  b2Body* body_;
  bool jump_held_ = false;
};

void against_box2d() {
  const Physics physics{test::shipped_tuning()};
  const Level level{
      LevelPlan::from_rows({"", "", "", "", "", "", std::string(20, '.') + "P", std::string(course_columns, '#')})};
  State state = start_state(level, physics);
  Box2dRunner peer{physics};
  int our_jumps = 0;
  int their_jumps = 0;
  const auto [ours, theirs] = time_both(
      [&] {
        our_jumps = 0;
        for (int tick = 0; tick < course_ticks; ++tick)
          our_jumps += step(level, physics, state, input_at(tick)).has(Event::jump) ? 1 : 0;
      },
      [&] {
        their_jumps = 0;
        for (int tick = 0; tick < course_ticks; ++tick) their_jumps += peer.tick(input_at(tick)) ? 1 : 0;
      });
  report_at_least("Box2D's tick over ours", theirs / ours, 10,
                  fmt::format("{:.0f} ns and {:.0f} ns; {} and {} jumps", theirs / course_ticks * 1e9,
                              ours / course_ticks * 1e9, their_jumps, our_jumps));
}

void in_a_large_level(const Physics& physics, const Route& route) {
  const auto run_in = [&](const LevelFile& file) {
    return [&physics, &route, level = file.level] {
      State state = start_state(level, physics);
      for (const Buttons buttons : route) step(level, physics, state, buttons);
      benchmark::DoNotOptimize(state);
    };
  };
  const auto [small, large] = time_both(run_in(tiled_playground(1, 1)), run_in(tiled_playground(10, 10)));
  report_at_most("a tick with 100 times the area and objects", large / small, 1.2,
                 fmt::format("{:.0f} ns in the playground", small / static_cast<double>(route.size()) * 1e9));
}

void editing_tiles() {
  const auto edits_in = [](const LevelFile& file) {
    return [level = Level{file.level.plan()}]() mutable {
      for (int column = 20; column < 60; ++column) {
        const Tile was = level.tile(column, 16);
        for (const Tile tile : {Tile::solid, Tile::slope_up, Tile::water, Tile::gem, was})
          level.set_tile(column, 16, tile);
      }
    };
  };
  const auto [small, large] = time_both(edits_in(tiled_playground(1, 1)), edits_in(tiled_playground(10, 10)));
  report_at_most("changing a tile with 100 times the area and objects", large / small, 2,
                 fmt::format("{:.0f} ns in the playground", small / 200 * 1e9));
}

} // namespace

void tick_benchmarks() {
  against_box2d();
  editing_tiles();
  const auto file = std::make_shared<const LevelFile>(test::shipped_level("playground"));
  const Physics physics{test::shipped_tuning(file->overrides)};
  const Route route = solve(file->level, physics).route;
  in_a_large_level(physics, route);

  Playthrough playthrough{file, physics};
  for (const Buttons buttons : route) playthrough.tick(buttons);
  playthrough.rewind(0);
  Future future;
  const double trail = time_of([&] { future.work_out(playthrough, 10); });
  report_at_most("a 10 s trail, in 60 Hz frames", trail * 60, 0.1, fmt::format("{} ticks", future.path.size() - 1));
}

} // namespace hangtime::bench

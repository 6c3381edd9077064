// Our tick against Box2D's, on a flat floor and on the ground of a real level.
#include "analysis/solve.hpp"
#include "hangtime/shapes.hpp"
#include "hangtime/step.hpp"
#include "ratios.hpp"
#include "support/shipped.hpp"

#include <box2d/box2d.h>
#include <fmt/format.h>

#include <array>
#include <utility>

namespace hangtime::bench {
namespace {

constexpr int course_ticks = 2400;
constexpr int course_columns = 200;

float metres(double pixels) { return static_cast<float>(pixels / tile_size); }
b2Vec2 metres(Vec2 point) { return {metres(point.x), metres(point.y)}; }

/// As a Box2D user would have it: metres, each row's tiles merged, and a box that does not rotate.
class Box2dLevel {
public:
  Box2dLevel(const Level& level, const Physics& physics) : physics_(physics), world_({0, metres(physics.gravity())}) {
    std::vector<Solid> merged;
    World{level}.for_each_solid(level.bounds(), [&](const Solid& solid, Part) {
      if (solid.one_way || (!merged.empty() && merged.back() == solid)) return;
      const bool joins = !merged.empty() && !is_slope(solid) && !is_slope(merged.back()) &&
                         merged.back().box.right == solid.box.left && merged.back().box.top == solid.box.top;
      if (!joins) merged.push_back(solid);
      merged.back().box.right = solid.box.right;
    });
    const b2BodyDef still;
    b2Body* ground = world_.CreateBody(&still);
    b2PolygonShape shape;
    for (const auto& [box, left_drop, right_drop, one_way, surface] : merged) {
      const std::array corners{metres({box.left, box.top + left_drop}), metres({box.right, box.top + right_drop}),
                               metres({box.right, box.bottom}), metres({box.left, box.bottom})};
      shape.Set(corners.data(), corners.size());
      ground->CreateFixture(&shape, 0);
    }
    b2BodyDef player;
    player.type = b2_dynamicBody;
    player.fixedRotation = true;
    body_ = world_.CreateBody(&player);
    const Box body = body_of(physics, {});
    shape.SetAsBox(metres(body.width() / 2), metres(body.height() / 2), metres(body.middle()), 0);
    body_->CreateFixture(&shape, 1)->SetFriction(0);
    place(start_state(level, physics).player.position);
  }

  void place(Vec2 feet) { body_->SetTransform(metres(feet), 0); }

  /// Runs and jumps by the buttons. Returns whether it jumped.
  bool tick(Buttons buttons) {
    const Tuning& tuning = physics_.tuning();
    const bool grounded = body_->GetContactList() != nullptr && body_->GetContactList()->contact->IsTouching();
    const float gain = metres(tuning.run_acceleration * (grounded ? 1 : tuning.run_air_control) * physics_.dt());
    b2Vec2 velocity = body_->GetLinearVelocity();
    velocity.x = b2Clamp(velocity.x + (buttons.has(Button::right) ? gain : -gain), -metres(tuning.run_max_speed),
                         metres(tuning.run_max_speed));
    const bool jumps = !std::exchange(jump_held_, buttons.has(Button::jump)) && jump_held_ && grounded;
    if (jumps) velocity.y = -metres(physics_.launch_speed());
    body_->SetGravityScale(velocity.y > 0 ? static_cast<float>(physics_.fall_gravity() / physics_.gravity()) : 1);
    step_at(velocity);
    return jumps;
  }

  /// Heads for `feet`, with no controller to pay for. Returns by how many pixels it missed.
  double tick_towards(Vec2 feet) {
    step_at(static_cast<float>(1 / physics_.dt()) * (metres(feet) - body_->GetPosition()));
    return (metres(feet) - body_->GetPosition()).Length() * tile_size;
  }

private:
  void step_at(b2Vec2 velocity) {
    body_->SetLinearVelocity(velocity);
    world_.Step(static_cast<float>(physics_.dt()), 8, 3);
  }

  const Physics& physics_;
  b2World world_;
  b2Body* body_;
  bool jump_held_ = false;
};

/// Ten seconds right and ten left, with a held jump every second.
Buttons input_at(int tick) {
  Buttons buttons{tick < course_ticks / 2 ? Button::right : Button::left};
  if (tick % 120 < 50) buttons.add(Button::jump);
  return buttons;
}

void on_a_flat_floor() {
  const Physics physics{test::shipped_tuning()};
  const Level level{
      LevelPlan::from_rows({"", "", "", "", "", "", std::string(20, '.') + "P", std::string(course_columns, '#')})};
  State state = start_state(level, physics);
  Box2dLevel peer{level, physics};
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
  report_at_least("Box2D's tick over ours, on a flat floor", theirs / ours, 8,
                  fmt::format("{:.0f} ns and {:.0f} ns; {} and {} jumps", theirs / course_ticks * 1e9,
                              ours / course_ticks * 1e9, their_jumps, our_jumps));
}

void on_real_ground() {
  const LevelFile file = test::shipped_level("02-rolling-hills");
  const Physics physics{test::shipped_tuning(file.overrides)};
  const Solution solution = solve(file.level, physics);
  Box2dLevel peer{file.level, physics};
  double worst_miss = 0;
  const auto [ours, theirs] = time_both(
      [&] {
        State state = start_state(file.level, physics);
        for (const Buttons buttons : solution.route) step(file.level, physics, state, buttons);
      },
      [&] {
        peer.place(solution.path.front());
        for (const Vec2 feet : std::span{solution.path}.subspan(1))
          worst_miss = std::max(worst_miss, peer.tick_towards(feet));
      });
  const auto ticks = static_cast<double>(solution.route.size());
  report_at_least("Box2D's tick over ours, through " + file.name, solution.found() ? theirs / ours : 0, 8,
                  fmt::format("{:.0f} ns and {:.0f} ns; it kept within {:.0f} px of our path", theirs / ticks * 1e9,
                              ours / ticks * 1e9, worst_miss));
}

} // namespace

void box2d_benchmarks() {
  on_a_flat_floor();
  on_real_ground();
}

} // namespace hangtime::bench

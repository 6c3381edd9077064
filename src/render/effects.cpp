#include "render/effects.hpp"

#include <numbers>

namespace hangtime {
namespace {

constexpr Vec2 to_chest{0, -14};

} // namespace

void Effects::burst(Vec2 at, const Burst& kind) {
  std::uniform_real_distribution<double> chance{0.6, 1};
  const double first = chance(random_) * 100;
  for (int count = 0; count < kind.count; ++count) {
    const double angle = first + 2 * std::numbers::pi * count / kind.count;
    const Vec2 way{std::cos(angle) * kind.spread.x, std::sin(angle) * kind.spread.y};
    particles_[next_++ % particles_.size()] = {
        at, kind.push + way * chance(random_), kind.gravity, 0, kind.life * chance(random_), kind.thing, kind.colour};
  }
}

void Effects::react(Events events, const State& before, const State& after, Vec2 feet) {
  react_to_moves(events, before.player, after.player, feet);
  react_to_meetings(events, feet);
  leave_trail(before, after, feet);
}

void Effects::react_to_moves(Events events, const Player& before, const Player& after, Vec2 feet) {
  if (events.has(Event::stroke)) {
    burst(feet, {Thing::bubble, colours::frost, 3, {50, 30}, {}, -200, 0.8});
  } else if (events.has(Event::jump)) {
    stretch_ = 0.28;
    // A boost is kicked off the ground behind.
    if (before.grounded && std::abs(after.velocity.x) > std::abs(before.whole_velocity().x) + 100)
      burst(before.position, {Thing::puff, colours::white, 3, {30, 10}, {-120.0 * after.facing, -20}});
    burst(before.position, {Thing::puff, colours::cream, events.has(Event::air_jump) ? 8 : 4, {90, 16}, {0, -14}});
  }
  if (events.has(Event::land) || events.has(Event::bounce)) {
    const double force = std::clamp(before.velocity.y / 800, 0.0, 1.0);
    stretch_ = -0.38 * force;
    if (!after.swimming)
      burst(feet, {Thing::puff, colours::cream, static_cast<int>(force * 8), {70 + 110 * force, 14}, {0, -22}});
  }
  if (events.has(Event::spring)) {
    stretch_ = 0.45;
    burst(feet, {Thing::spark, colours::cream, 5, {110, 50}, {0, -90}});
  }
  if (events.has(Event::dash)) {
    stretch_ = after.velocity.x == 0 ? 0.3 : -0.22;
    shaking_ = 0.12;
    burst(feet + to_chest, {Thing::puff, colours::white, 6, {80, 80}, after.velocity * -0.15});
  }
  if (events.has(Event::slide)) burst(feet, {Thing::puff, colours::cream, 5, {50, 14}, {-60.0 * after.facing, -30}});
  if (events.has(Event::grab)) burst(feet + Vec2{after.facing * 10.0, -28}, {Thing::puff, colours::cream, 3, {40, 30}});
  if (events.has(Event::ramp)) {
    stretch_ = 0.2;
    burst(feet, {Thing::spark, colours::white, 5, {70, 70}, after.velocity * 0.25});
  }
  if (events.has(Event::splash))
    burst(feet + to_chest, {Thing::puff, colours::frost, 10, {110, 90}, {0, -200}, 900, 0.55});
}

void Effects::react_to_meetings(Events events, Vec2 feet) {
  const Vec2 chest = feet + to_chest;
  if (events.has(Event::hurt)) shaking_ = 0.22;
  if (events.has(Event::hurt)) burst(chest, {Thing::spark, colours::yellow, 6, {190, 190}});
  if (events.has(Event::stomp)) burst(feet, {Thing::puff, colours::red, 9, {190, 110}, {0, -90}, 700, 0.5});
  if (events.has(Event::burst)) burst(chest, {Thing::spark, colours::rose, 14, {260, 260}, {}, 120, 0.7});
  if (events.has(Event::shatter))
    burst(feet + Vec2{0, 8}, {Thing::spark, colours::frost, 6, {70, 30}, {0, 40}, 900, 0.6});
  if (events.has(Event::chase)) shaking_ = 0.5;
  if (events.has(Event::pickup)) {
    for (const SDL_Color colour : {colours::red, colours::cream})
      burst(chest, {Thing::spark, colour, 18, {380, 380}, {}, 0, 1.1});
  }
  if (events.has(Event::gem)) burst(chest, {Thing::spark, colours::yellow, 10, {170, 170}, {}, 0, 0.6});
  if (events.has(Event::checkpoint)) burst(chest, {Thing::spark, colours::cream, 8, {80, 60}, {0, -110}, 0, 0.8});
  if (events.has(Event::respawn)) stretch_ = 0.4;
  if (events.has(Event::respawn)) burst(chest, {Thing::spark, colours::white, 8, {120, 120}});
  if (events.has(Event::die)) {
    shaking_ = 0.3;
    burst(chest, {Thing::puff, colours::cream, 12, {300, 300}, {}, 0, 0.55});
    burst(chest, {Thing::spark, colours::red, 8, {170, 170}, {}, 0, 0.55});
  }
  if (events.has(Event::goal)) {
    for (const SDL_Color colour : {colours::red, colours::yellow, colours::sky, colours::white}) {
      burst(chest, {Thing::spark, colour, 9, {230, 200}, {0, -300}, 420, 1.3});
    }
  }
}

void Effects::leave_trail(const State& before, const State& after, Vec2 feet) {
  const auto every = [&](double seconds) {
    return std::floor(after.time / seconds) != std::floor(before.time / seconds);
  };
  const Player& player = after.player;
  const bool skidding = player.grounded && (player.velocity.x * player.facing < -40 || pose_of(after) == Pose::slide);
  if (player.dashing && every(0.012)) burst(feet + to_chest, {Thing::puff, colours::red, 1, {14, 14}});
  if (player.wall_sliding && every(0.06))
    burst(feet + Vec2{player.facing * 9.0, -18}, {Thing::puff, colours::cream, 1, {10, 20}});
  if (player.swimming) {
    if (every(0.7))
      burst(feet + Vec2{player.facing * 8.0, -22}, {Thing::bubble, colours::frost, 1, {12, 6}, {0, -30}, -120, 0.6});
  } else if (player.grounded && std::abs(player.velocity.x) > 100 &&
             every(skidding                         ? 0.03
                   : pose_of(after) == Pose::sprint ? 0.07
                                                    : 0.16)) {
    burst(feet, {Thing::puff, colours::cream, 1, {12, 8}, {0, -30}, 0, 0.25});
  }
}

void Effects::advance(double seconds) {
  stretch_ *= std::exp(-14 * seconds);
  shaking_ = std::max(shaking_ - seconds, 0.0);
  const double slowing = std::exp(-3 * seconds);
  for (Particle& particle : particles_) {
    if (particle.age >= particle.life) continue;
    particle.age += seconds;
    particle.velocity = particle.velocity * slowing + Vec2{0, particle.gravity * seconds};
    particle.position = particle.position + particle.velocity * seconds;
  }
}

Vec2 Effects::shake() const { return Vec2{std::sin(shaking_ * 110), std::cos(shaking_ * 83)} * (shaking_ * 18); }

void Effects::draw(const DrawContext& context) const {
  for (const Particle& particle : particles_) {
    if (particle.age >= particle.life) continue;
    context.thing(particle.thing, static_cast<int>(4 * particle.age / particle.life),
                  particle.position + Vec2{0, tile_size / 2}, {particle.colour});
  }
}

} // namespace hangtime

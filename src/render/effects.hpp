// Dust, splashes, squash and shake. They watch the simulation and never touch it.
#pragma once

#include "hangtime/state.hpp"
#include "render/draw_context.hpp"

#include <random>

namespace hangtime {

class Effects {
public:
  /// Call after each tick. `feet` is where the player is drawn.
  void react(Events events, const State& before, const State& after, Vec2 feet);
  void advance(double seconds);
  void draw(const DrawContext& context) const;

  [[nodiscard]] double stretch() const { return stretch_; }
  [[nodiscard]] Vec2 shake() const;

private:
  struct Particle {
    Vec2 position;
    Vec2 velocity;
    double gravity = 0;
    double age = 0;
    double life = 0;
    Thing thing = Thing::puff;
    SDL_Color colour{};
  };

  struct Burst {
    Thing thing;
    SDL_Color colour;
    int count;
    /// Particles leave at `push`, plus up to `spread` in any direction.
    Vec2 spread;
    Vec2 push{};
    double gravity = 0;
    double life = 0.35;
  };

  void burst(Vec2 at, const Burst& kind);
  void react_to_moves(Events events, const Player& before, const Player& after, Vec2 feet);
  void react_to_meetings(Events events, Vec2 feet);
  void leave_trail(const State& before, const State& after, Vec2 feet);

  /// When all are in use, the oldest gives way.
  std::array<Particle, 256> particles_{};
  std::size_t next_ = 0;
  std::minstd_rand random_;
  double stretch_ = 0;
  double shaking_ = 0;
};

} // namespace hangtime

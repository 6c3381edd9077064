// Seeded one-screen rooms, each with a key that takes it from easy to hopeless.
#pragma once

#include "hangtime/level.hpp"
#include "hangtime/physics.hpp"

#include <string>
#include <vector>

namespace hangtime::test {

struct EdgeRoom {
  LevelPlan plan;
  Tuning tuning;
  std::string key{};
  double easy = 0;
  double hard = 0;

  [[nodiscard]] Physics physics_at(double value) const;
};

std::vector<std::string> kinds_of_edge_room();
/// An odd seed plays it with one of the presets.
EdgeRoom edge_room(const std::string& kind, unsigned seed);

} // namespace hangtime::test

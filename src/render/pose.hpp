// What the player is seen to be doing, whoever's pictures show it.
#pragma once

#include "hangtime/state.hpp"

#include <array>
#include <string_view>

namespace hangtime {

enum class Pose {
  idle,
  run,
  sprint,
  skid,
  fall,
  rise,
  apex,
  dash,
  wall_slide,
  climb,
  swim,
  hurt,
  crouch,
  crawl,
  slide,
  hang,
  pull_up
};

struct PoseKind {
  /// What artists call it, the likeliest first.
  std::string_view tags;
  /// Shown by a sheet that has none of those.
  Pose nearest;
  /// Otherwise it rests on its last frame.
  bool loops = true;
};

/// In the order of `Pose`.
inline constexpr auto pose_kinds = std::to_array<PoseKind>({
    {"idle stand", Pose::idle},
    {"run walk move", Pose::idle},
    {"sprint", Pose::run},
    {"skid brake turn", Pose::run},
    {"fall jumpdown air", Pose::rise},
    {"jump jumpup rise air", Pose::fall, false},
    {"apex peak", Pose::rise},
    {"dash roll", Pose::run},
    {"wallslide wall", Pose::fall},
    {"climb ladder", Pose::wall_slide},
    {"swim", Pose::fall},
    {"hurt hit damage", Pose::fall},
    {"crouch duck", Pose::idle, false},
    {"crawl crouchwalk", Pose::crouch},
    {"slide roll", Pose::crouch},
    {"hang ledgegrab ledge grab", Pose::wall_slide},
    {"pullup ledgeclimb", Pose::hang, false},
});

Pose pose_of(const State& state);

} // namespace hangtime

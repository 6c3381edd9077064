// The three presets against flat-ground models of the constants that their games have published.
#include "support/scene.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

/// In the game's own pixels and frames.
struct Arc {
  double height = 0;
  int frames = 0;
};

/// `next_rise` gives the pixels risen in a frame, and is told whether the button is still held.
template <class Rule> Arc arc_of(int held_frames, Rule next_rise) {
  Arc arc;
  for (double y = 0; arc.frames == 0 || y > 0; ++arc.frames) {
    y += next_rise(arc.frames, arc.frames < held_frames);
    arc.height = std::max(arc.height, y);
  }
  return arc;
}

Arc mountaineer(int held_frames, bool) {
  return arc_of(held_frames, [speed = 105.0](int frame, bool held) mutable {
    if (!held || frame >= 12) speed = std::max(speed - (held && std::abs(speed) < 40 ? 450 : 900) / 60.0, -160.0);
    return speed / 60;
  });
}

Arc plumber(int held_frames, bool running) {
  return arc_of(held_frames, [running, speed = running ? 5.0 : 4.0](int frame, bool held) mutable {
    const double moved = speed;
    const bool light = (held || frame == 0) && speed > 0;
    speed = std::max(speed - (running ? (light ? 40 : 144) : (light ? 32 : 112)) / 256.0, -4.0);
    return moved;
  });
}

Arc hedgehog(int held_frames, bool) {
  // Nothing moves in the frame of the press.
  return arc_of(held_frames - 1, [speed = 6.5](int, bool held) mutable {
    const double moved = held ? speed : std::min(speed, 4.0);
    speed = moved - 0.21875;
    return moved;
  });
}

Settings preset(const std::string& name) {
  return read_physics(Source::read(project_file("config/presets/" + name + ".json"))).settings;
}

TEST(Classics, JumpAsTheirModelsDoForAnyHoldStandingOrRunning) {
  for (const auto& [name, tile, model] :
       {std::tuple{"mountaineer", 8, &mountaineer}, {"plumber", 16, &plumber}, {"hedgehog", 16, &hedgehog}}) {
    Scene start{plain('#', 401)};
    const Physics physics{tuning_of(preset(name))};
    start.act([&](const Level&, Physics& in_use, State&) { in_use = physics; });
    for (const std::string ahead : {"", " right run"}) {
      for (const int held : {2, 3, 6, 10, 16, 22, 30, 70}) {
        SCOPED_TRACE(std::string(name) + ahead + ", held " + std::to_string(held));
        Scene scene = start;
        scene.play("150" + ahead).forget().play(std::to_string(held) + " jump" + ahead).play("80" + ahead);
        const Arc wanted = model(held, !ahead.empty());
        EXPECT_NEAR(scene.rise() * tile / tile_size, wanted.height, std::max(0.05 * wanted.height, tile / 8.0));
        EXPECT_NEAR(scene.airborne_ticks() + 1, wanted.frames, std::max(0.05 * wanted.frames, 2.0));
      }
    }
  }
}

TEST(Classics, AndTheTextbookSetEveryKeyButThePlayersOwnAssist) {
  for (const char* name : {"textbook", "mountaineer", "plumber", "hedgehog"}) {
    const Settings settings = preset(name);
    for (const Tunable& key : tunables())
      EXPECT_EQ(settings.contains(&key), key.key != "respawn.no_death" && key.key != "respawn.spikes_throw")
          << name << ": " << key.key;
  }
}

} // namespace
} // namespace hangtime::test

#include "formats/reading.hpp"

#include <random>

namespace hangtime::test {
namespace {

LevelPlan random_plan(std::mt19937& random) {
  const auto number = [&](double least, double most) { return std::uniform_real_distribution{least, most}(random); };
  const auto point = [&] { return Vec2{number(-1e6, 1e6), number(-500, 500)}; };
  const auto box = [&] { return Box{0, 0, number(8, 300), number(8, 300)}.moved(point()); };
  const auto coin = [&] { return random() % 2 == 0; };
  constexpr std::string_view tiles = ".#=/`^v~IB<>HPG*C";
  LevelPlan plan{.columns = 9, .rows = 5, .start = point()};
  while (plan.tiles.size() < 45) plan.tiles.push_back(static_cast<Tile>(tiles[random() % tiles.size()]));
  plan.objects = {
      Solid{box(), number(0, 7), 0, coin(), static_cast<Surface>(random() % 5)},
      Solid{Box{0, 0, 0.001, 10}.moved(point())},
      Zone{box(), static_cast<Zone::Kind>(random() % 6)},
      Wind{box(), {number(-5e4, 5e4), number(-1e-7, 1e-7)}},
      Platform{{box(), point(), number(0, 5000)}, coin()},
      Walker{{walker_box(point()), point(), number(0, 5000)}},
      Spring{spring_box(point()), number(0, 10'000)},
  };
  return plan;
}

TEST(LevelText, AnyLevelReadsBackBitForBit) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    std::mt19937 random{seed};
    const LevelFile file{Level{random_plan(random)}};
    ASSERT_EQ(level_from(level_text(file)).level.plan(), file.level.plan()) << level_text(file);
  }
}

TEST(LevelText, KeepsTheNameThemeParAndSignsButNotTheOverrides) {
  const LevelFile file = level_from(R"({"name": "\"Café\" \\ 🎮", "theme": "works", "par": 7.1, "tiles": ["P\\/"],
      "objects": [{"type": "sign", "at": [0.3, 0], "text": "a\n{jump}"}], "physics": {"tick_rate": 60}})");
  const LevelFile again = level_from(level_text(file));
  EXPECT_EQ(again.name, "\"Café\" \\ 🎮");
  EXPECT_EQ(again.art.theme, Theme::works);
  EXPECT_EQ(again.par, 7.1);
  EXPECT_EQ(again.art.signs, file.art.signs);
  EXPECT_TRUE(again.overrides.empty());
}

} // namespace
} // namespace hangtime::test

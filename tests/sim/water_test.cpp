#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene in_the_deep() { return Scene{stacked({{"P"}, repeated(60, std::string(40, '~'))})}.put({48, 640}); }

TEST(Water, HasLessGravityAndDragOnBothAxes) {
  Scene scene = in_the_deep().set("run.air_friction", 0);
  EXPECT_NEAR(Scene{scene}.play("1").velocity().y, 17.5 * 0.3, 1e-9);
  EXPECT_NEAR(Scene{scene}.play("4s").velocity().y, 2100 * 0.3 / 4, 6);
  EXPECT_NEAR(scene.put({48, 640}, {200, 0}).play("0.25s").velocity().x, 200 / 2.718, 2);
}

TEST(Water, LowersTheTopSpeed) { EXPECT_NEAR(in_the_deep().play("2s right").velocity().x, 260 * 0.6, 1e-9); }

TEST(Water, TurnsEveryJumpIntoAStroke) {
  Scene scene = in_the_deep().play("20 jump; 1; 20 jump; 1; 20 jump");
  EXPECT_EQ(scene.count(Event::stroke), 3);
  EXPECT_GT(scene.rise(), 96);
}

TEST(Water, CanBeLeftForABankLevelWithItsSurface) {
  Scene scene{"......", //
              "~~~###", //
              "~~~###", //
              "~P~###", //
              "######"};
  for (int stroke = 0; stroke < 8; ++stroke) scene.play("24 right jump; 6 right");
  EXPECT_TRUE(scene.play("1s right").stands_on_row(1));
}

TEST(Water, SplashesOnceOnEntry) { EXPECT_EQ((Scene{"P", ".", "~", "~", "#"}.play("2s").count(Event::splash)), 1); }

TEST(Water, CoversAStartGoalOrGemPlacedInIt) {
  for (const Rows& rows :
       {Rows{"~~~~~", "~PG*~"}, Rows{".....", "~PG*~"}, Rows{"#####", "#PG*~"}, Rows{"#~~~#", "#PG*#"}}) {
    for (const double x : {48, 80, 112}) EXPECT_TRUE(Scene{rows}.put({x, 64}).player().swimming) << rows[0] << rows[1];
  }
}

TEST(Water, LeavesAStartOnItsShoreOrAboveItDry) {
  EXPECT_FALSE((Scene{".P~~", "####"}.player().swimming));
  EXPECT_FALSE((Scene{".P.", "~~~"}.player().swimming));
}

TEST(Water, MayBeAZoneOfAnySize) {
  Scene scene{plain()};
  scene.add(Zone{{90, 0, 110.5, 32}, Zone::Kind::water});
  EXPECT_TRUE(scene.put({110, 32}).player().swimming);
  EXPECT_FALSE(scene.put({111, 32}).player().swimming);
}

} // namespace
} // namespace hangtime::test

#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <stdexcept>

namespace hangtime::test {
namespace {

std::string refusal_of(const Tuning& tuning) {
  try {
    return Physics{tuning}.dt() > 0 ? "" : "no time step";
  } catch (const std::invalid_argument& refusal) {
    return refusal.what();
  }
}

TEST(LegalPhysics, IncludesBothEndsOfEveryRangeAndNothingBeyond) {
  for (const Tunable& tunable : tunables()) {
    const auto refusal = [&](double value) {
      Tuning tuning;
      tunable.set(tuning, value);
      return refusal_of(tuning);
    };
    EXPECT_EQ(refusal(tunable.least) + refusal(tunable.most), "");
    if (tunable.unit == Unit::on_off) continue;
    EXPECT_TRUE(refusal(tunable.least - 1).starts_with(tunable.key)) << tunable.key;
    EXPECT_TRUE(refusal(tunable.most + 1).starts_with(tunable.key)) << tunable.key;
    EXPECT_TRUE(tunable.is_whole() || refusal(std::nan("")).starts_with(tunable.key)) << tunable.key;
  }
}

TEST(LegalPhysics, GivesEachKeyAMemberOfItsOwn) {
  for (const Tunable& tunable : tunables()) {
    EXPECT_EQ(find_tunable(tunable.key), &tunable);
    for (const Tunable& other : tunables()) EXPECT_EQ(other.member == tunable.member, &other == &tunable) << other.key;
  }
  EXPECT_EQ(find_tunable("jump"), nullptr);
}

TEST(LegalLevel, HasKnownTilesToFillItAndAStart) {
  EXPECT_THROW(Scene{Rows{}}, std::invalid_argument);
  EXPECT_THROW(Scene{"..."}, std::invalid_argument);
  EXPECT_THROW(Scene{"P?"}, std::invalid_argument);
  EXPECT_THROW(Level({2, 1, {Tile::start}}), std::invalid_argument);
  EXPECT_THROW(Level({-1, -1, {Tile::start}}), std::invalid_argument);
  EXPECT_THROW(Level({2, 1, {Tile::start, static_cast<Tile>('?')}}), std::invalid_argument);
  EXPECT_THROW(Level({1, 1, {Tile::empty}, Vec2{std::nan(""), 0}}), std::invalid_argument);
}

TEST(LegalLevel, PadsShortRowsAndTakesOtherSpellings) {
  EXPECT_EQ(LevelPlan::from_rows({"P", " \\#"}), LevelPlan::from_rows({"P..", ".`#"}));
}

TEST(LegalLevel, HasNoImpossibleObject) {
  const Box box = tiles(0, 0, 2, 1);
  const std::vector<Object> impossible{Solid{{0, 0, 0, 10}},
                                       Solid{{10, 0, 0, 10}},
                                       Solid{box, 33},
                                       Solid{box, -1},
                                       Solid{box, 5, 5},
                                       Solid{tiles(0, 0, 1, 2), 40},
                                       Solid{box, std::nan("")},
                                       Zone{{0, 0, HUGE_VAL, 10}},
                                       Wind{box, {0, -50'001}},
                                       Wind{box, {std::nan(""), 0}},
                                       Platform{{box, {10, 0}, 5001}},
                                       Walker{{box, {10, 0}, -1}},
                                       Walker{{box, {1e10, 0}, 10}},
                                       Spring{box, -1},
                                       Spring{box, 10'001}};
  for (std::size_t index = 0; index < impossible.size(); ++index) {
    EXPECT_THROW(Scene{"P"}.add(impossible[index]), std::invalid_argument) << "object " << index;
  }
}

TEST(LegalLevel, MayHaveAOneToOneSlopeOfAnySizeAnywhere) {
  for (double side = 0.1; side < 20; side += 0.37) {
    EXPECT_NO_THROW(Scene{"P"}.add(Solid{Box{0, 0, side, side}.moved({side / 3, side / 7}), side})) << side;
  }
}

TEST(LegalLevel, StaysWithinTheLimits) {
  EXPECT_NO_THROW(Scene{"P" + std::string(1024, '*')});
  EXPECT_THROW(Scene{"P" + std::string(1024, '*')}.add(Walker{{walker_box({})}}), std::invalid_argument);
  EXPECT_THROW(LevelPlan::from_rows(stacked({{std::string(4001, 'P')}, repeated(3999, "")})), std::invalid_argument);
  LevelPlan plan = LevelPlan::from_rows({"P"});
  plan.objects.assign(max_objects + 1, Solid{tiles(0, 1, 1, 1)});
  EXPECT_THROW(Level{plan}, std::invalid_argument);
}

} // namespace
} // namespace hangtime::test

#include "playthrough/playing.hpp"

namespace hangtime::test {
namespace {

TEST(Rewind, RestoresAnyMomentExactly) {
  const Platform ferry{{{128, 64, 192, 80}, {64, -16}, 50}};
  Playthrough game{level_of({"", "P*./", "####...^..", "##########"}, {ferry}), Physics{}};
  std::vector<State> states{game.state()};
  for (int tick = 0; tick < 400; ++tick) {
    game.tick(tick % 150 > 130 ? Buttons{Button::jump} : Buttons{Button::right});
    states.push_back(game.state());
  }
  for (std::size_t moment = states.size(); moment-- > 0;) {
    game.rewind(moment);
    ASSERT_EQ(game.state(), states[moment]) << moment;
    ASSERT_EQ(game.cursor(), moment);
  }
}

TEST(Rewind, TheLaterMomentsStayUntilTheNextTick) {
  Playthrough game{flat_level(), Physics{}};
  play(game, "50 right");
  const State newest = game.state();
  game.rewind(10);
  game.rewind(9999);
  EXPECT_EQ(game.state(), newest);
  game.rewind(10);
  game.tick({});
  EXPECT_EQ(game.history().size(), 12U);
}

TEST(Rewind, KeepsThePresentPhysicsAndLevel) {
  Playthrough game{level_of({"", "P.......", "########"}), Physics{}};
  play(game, "0.7s right");
  const SharedLevel edited = level_of({"P", "##......", "########"});
  game.set_level(edited);
  game.set_physics(physics_with({"tick_rate=60"}));
  game.rewind(0);
  EXPECT_EQ(game.file(), edited);
  EXPECT_EQ(game.physics().tuning().tick_rate, 60);
  EXPECT_EQ(game.state().tick_rate, 60);
  EXPECT_EQ(game.state().player.position, (Vec2{16, 32}));
}

TEST(Rewind, AGemStaysTakenInThePastWhenAnEditAddsOneBeforeIt) {
  Playthrough game{level_of({"", "", "P*......", "########"}), Physics{}};
  play(game, "60 right");
  game.set_level(level_of({"*", "", "P*......", "########"}));
  game.rewind(50);
  EXPECT_FALSE(play(game, "1s left").has(Event::gem));
  game.rewind(0);
  EXPECT_TRUE(play(game, "60 right").has(Event::gem));
}

TEST(Rewind, GoesBackPastARestartWhichIsMarkedAsACut) {
  Playthrough game{flat_level(), Physics{}};
  play(game, "30 right");
  const State before = game.state();
  game.restart();
  play(game, "2");
  game.place({300, 0});
  play(game, "1");
  for (std::size_t moment = 30; moment <= 33; ++moment)
    EXPECT_EQ(game.history()[moment].after_cut, moment % 2 == 1) << moment;
  game.rewind(30);
  EXPECT_EQ(game.state(), before);
}

TEST(Rewind, ReachesBackAMinuteAtTheHighestTickRateAfterTheRingHasWrapped) {
  Playthrough game{flat_level(), physics_with({"tick_rate=1000"})};
  play(game, "10s\n0.1s right jump");
  const State a_minute_ago = game.state();
  play(game, "60s");
  ASSERT_EQ(game.history().size(), History::capacity);
  game.rewind(game.cursor() - 60'000);
  EXPECT_EQ(game.state(), a_minute_ago);
}

TEST(History, DropsTheOldestWhenFullAndGrowsAgainAfterACut) {
  History history;
  const auto add = [&](double time) {
    Moment moment;
    moment.state.time = time;
    history.add(moment);
  };
  for (std::size_t count = 0; count < History::capacity + 10; ++count) add(static_cast<double>(count));
  EXPECT_EQ(history[0].state.time, 10);
  EXPECT_EQ(history[history.size() - 1].state.time, History::capacity + 9);
  history.keep_first(2);
  add(-1);
  EXPECT_EQ(history.size(), 3U);
  EXPECT_EQ(history[1].state.time, 11);
  EXPECT_EQ(history[2].state.time, -1);
}

} // namespace
} // namespace hangtime::test

// What another game does to the player between ticks.
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

auto impulse(double vy) {
  return [=](const Level&, const Physics&, State& state) { state.player.velocity.y += vy; };
}

Scene forgiving() {
  return Scene{plain()}.set("jump.coyote_time", 0.1).set("jump.buffer_time", 0.1).play("5").forget();
}

TEST(Impulse, IsNotSpoiltByAJumpPressedInCoyoteTime) {
  Scene scene = forgiving().act(impulse(-900)).play("5; 1s jump");
  EXPECT_NEAR(scene.rise(), 334, 0.5);
  EXPECT_EQ(scene.count(Event::jump), 0);
}

TEST(Impulse, InAJumpIsNotCutByTheRelease) {
  const Scene thrown = forgiving().play("10 jump").act(impulse(-900));
  EXPECT_EQ(Scene{thrown}.play("2 jump; 2s").rise(), Scene{thrown}.play("2s jump").rise());
}

TEST(Impulse, TakesThePlayerOffALadderAndOutOfADash) {
  Scene ladder{"H", "H", "P", "#"};
  EXPECT_GT(ladder.put({16, 50}).play("2 up").forget().act(impulse(-900)).play("1s").rise(), 300);
  Scene dash = forgiving().set("dash.enabled", "true").play("2 dash").act(impulse(-900)).play("2s");
  EXPECT_NEAR(dash.rise(), 334, 0.5);
}

TEST(Impulse, WeakerThanGravityOnEveryTickLeavesThePlayerStandingAndAbleToJump) {
  Scene scene = forgiving();
  for (int tick = 0; tick < 60; ++tick) scene.act(impulse(-5)).play("1");
  EXPECT_EQ(scene.airborne_ticks() + scene.count(Event::land), 0);
  EXPECT_EQ(scene.act(impulse(-5)).play("1 jump").count(Event::jump), 1);
}

TEST(Kill, AndSettingDeadBothGiveTheEventAndTheDelayOfSpikes) {
  const int delay = Scene{"P^", "##"}.play_until(Event::die, "right").forget().play_until(Event::respawn).ticks();
  Scene set = forgiving().act([](const Level&, const Physics&, State& state) { state.player.dead = true; });
  EXPECT_EQ(set.play_until(Event::die).ticks(), 1);
  EXPECT_EQ(set.forget().play_until(Event::respawn).ticks(), delay);

  Scene killed = forgiving().act(hangtime::kill).act(hangtime::kill).play_until(Event::respawn);
  EXPECT_EQ(killed.ticks(), delay);
  EXPECT_EQ(killed.count(Event::die), 1);
  EXPECT_FALSE(forgiving().set("respawn.no_death", "true").act(hangtime::kill).player().dead);
}

TEST(Launch, ReachesItsHeightWhateverIsPressedAndRefillsTheAirJump) {
  const auto throw_up = [](const Level& level, const Physics& physics, State& state) {
    launch(level, physics, state, 200);
  };
  for (const char* input : {"1s", "1s jump", "3; 2 jump; 1s"}) {
    Scene scene = forgiving().act(throw_up).play(input);
    EXPECT_NEAR(scene.rise(), 200, 0.1) << input;
    EXPECT_EQ(scene.count(Event::spring), 1);
  }
  Scene spent = forgiving().set("jump.air_jumps", 1).play("20 jump; 1; 40 jump; 1").act(throw_up).play("60; 1 jump");
  EXPECT_EQ(spent.count(Event::air_jump), 2);
}

TEST(Launch, AtAnAngleReplacesTheVelocity) {
  Scene scene = forgiving().set("run.air_friction", 0).play("1s left").forget();
  scene.act([](const Level& level, const Physics& physics, State& state) {
    launch(level, physics, state, Vec2{500, -900});
  });
  EXPECT_EQ(scene.play("0.8s").velocity().x, 500);
  EXPECT_NEAR(scene.rise(), 334, 0.5);
}

TEST(KnockBack, IsWhatAWalkerDoesAndSparesAnImmunePlayer) {
  Scene ours{plain()};
  ours.add(Walker{{walker_box(ours.feet() + Vec2{20, 0})}}).play("1");
  Scene theirs{plain()};
  const auto hit = [](const Level& level, const Physics& physics, State& state) {
    knock_back(level, physics, state, state.player.position + Vec2{20, 0});
  };
  theirs.play("1").act(hit).play("10 right").act(hit).play("20");
  EXPECT_EQ(theirs.player(), ours.play("10 right; 20").player());
  EXPECT_EQ(theirs.count(Event::hurt), 1);
}

TEST(Stomp, ReboundsHigherWithJumpHeld) {
  EXPECT_NEAR(forgiving().act(hangtime::stomp).play("1s").rise(), 48, 0.1);
  EXPECT_NEAR(forgiving().play("2s jump").forget().act(hangtime::stomp).play("1s jump").rise(), 96, 0.1);
}

TEST(TwoPlayers, WhoShareWhatIsTakenDoNotBothGetAGem) {
  const Level level{LevelPlan::from_rows({"P.*.", "####"})};
  const Physics physics;
  std::array states{start_state(level, physics), start_state(level, physics)};
  Taken taken;
  int gems = 0;
  for (int tick = 0; tick < 120; ++tick) {
    for (State& state : states) {
      set_taken(state, taken);
      gems += step(level, physics, state, {Button::right}).has(Event::gem) ? 1 : 0;
      taken = taken_by(state);
    }
  }
  EXPECT_EQ(gems, 1);
  EXPECT_TRUE(is_gone(level, states[1], 2, 0));
}

TEST(OpenEdges, LetThePlayerOutOnThatSideOnly) {
  const auto after = [](LevelPlan::OpenEdges open, Button way) {
    LevelPlan plan = LevelPlan::from_rows({".P.", "###"});
    plan.open_edges = open;
    const Level level{plan};
    State state = start_state(level, Physics{});
    while (state.time < 2 && !state.player.dead) step(level, Physics{}, state, {way});
    return state.player;
  };
  EXPECT_EQ(after({.left = true}, Button::right).position.x, 86);
  EXPECT_EQ(after({.right = true}, Button::left).position.x, 10);
  EXPECT_LT(after({.left = true}, Button::left).position.x, -10);
  EXPECT_TRUE(after({.right = true}, Button::right).dead);
  const Player falling = after({.right = true, .bottom = true}, Button::right);
  EXPECT_TRUE(!falling.dead && falling.position.y > 1000 && falling.position.x > 400);
}

TEST(MoveTo, KeepsTheJumpGoingInAnotherRoom) {
  const Scene whole = Scene{plain()}.play("30 right; 10 right jump");
  Scene moved = whole;
  moved.act([](Level& level, const Physics& physics, State& state) {
    level = Level{LevelPlan::from_rows(plain('#', 41))};
    move_to(level, physics, state, state.player.position - Vec2{3200, 0});
  });
  EXPECT_EQ(moved.play("10 right jump; 30").feet(), (Scene{whole}.play("10 right jump; 30").feet() - Vec2{3200, 0}));
}

} // namespace
} // namespace hangtime::test

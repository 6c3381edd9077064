#include "analysis/slack.hpp"
#include "analysis/solve.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Solution solved(const Scene& scene, std::size_t most_states = 60'000) {
  return solve(scene.level(), scene.physics(), {.most_states = most_states});
}

/// A gap of `pixels` between two banks.
Scene gap_of(double pixels) {
  Scene scene{stacked({repeated(4, ""), {"P..................G", "######"}})};
  return scene.add(Solid{{192 + pixels, 160, 640, 192}});
}

Scene cliff(char foot = '.') {
  return Scene{
      stacked({{"........G."}, repeated(6, ".......###"), {std::string("P.....") + foot + "###", "##########"}})};
}

TEST(Solver, NeedsAndFindsEachMechanic) {
  const Scene pit{"", "", "", "P..................G", "###..............###"};
  const Scene shaft{stacked({{"....G"}, repeated(9, "#...#"), {"#P..#", "#####"}})};
  const Scene tunnel = Scene{"", "P.........G", "###########"}.add(Solid{{128, -400, 224, 44}});
  const Scene ramp = Scene{"", "", "", "P..../.............G", "######.........#####"}
                         .set("jump.height", 8)
                         .set("jump.time_to_apex", 0.12)
                         .set("run.max_speed", 500);
  const std::vector<std::tuple<const char*, Scene, Scene>> cases{
      {"spring", cliff(), cliff().add(Spring{spring_box({176, 256}), 250})},
      {"updraught", cliff(), cliff().add(Wind{tiles(5, 0, 2, 8), {0, -3000}})},
      {"ladder", cliff(), cliff().add(Zone{tiles(6, 1, 1, 7), Zone::Kind::ladder})},
      {"water", cliff(), cliff().add(Zone{tiles(4, 1, 3, 7), Zone::Kind::water})},
      {"slope", cliff(), cliff().add(Solid{tiles(1, 2, 6, 6), 192, 0})},
      {"air jumps", cliff(), cliff().set("jump.air_jumps", 2)},
      {"dash", cliff(), cliff().set("dash.enabled", "true")},
      {"walls", shaft, Scene{shaft}.set("wall.enabled", "true")},
      {"ledge grab", cliff().set("jump.height", 206), cliff().set("jump.height", 206).set("ledge.enabled", "true")},
      {"crouch", tunnel, Scene{tunnel}.set("crouch.enabled", "true")},
      {"run button", pit,
       Scene{pit}.set("sprint.enabled", "true").set("sprint.max_speed", 800).set("sprint.acceleration", 9000)},
      {"ramp", ramp, Scene{ramp}.set("slope.throw_speed", 300)},
      {"tail wind", pit, Scene{pit}.add(Wind{tiles(0, 0, 20, 5), {1800, 0}})},
      {"a ferry to wait for", pit, Scene{pit}.add(Platform{{tiles(15, 4, 2, 0.5), {-384, 0}, 80}})},
      {"walkers to stomp", pit, Scene{pit}.add(Walker{{walker_box({240, 150})}}).add(Walker{{walker_box({400, 150})}})},
      {"a bounce pad", pit, Scene{pit}.add(Solid{.box = tiles(7, 4, 6, 1), .surface = Surface::bounce_pad})},
  };
  for (const auto& [name, without, with] : cases) {
    EXPECT_FALSE(solved(without, 3'000).found()) << name;
    const Solution solution = solved(with);
    EXPECT_TRUE(solution.found() && confirm(with.level(), with.physics(), solution.route)) << name;
  }
}

TEST(Solver, FindsARouteThatLeadsAwayFirst) {
  EXPECT_TRUE(solved(Scene{"", "G", "##########################....", "",
                           "............................==", "P.....^.....^", std::string(30, '#')})
                  .found());
}

TEST(Solver, FindsAJumpWithAWindowOfFourTicksAndSaysHowTightItIs) {
  const Scene scene = gap_of(194);
  const Solution solution = solved(scene);
  ASSERT_TRUE(solution.found());
  // Count the ticks on which the jump works, the plain way.
  int window = 0;
  for (int wait = 0; wait < 120; ++wait)
    window += Scene{scene}.play(std::to_string(wait) + " right; 3s right jump").count(Event::goal);
  EXPECT_EQ(window, 4);
  const Press press = tightest_press(scene.level(), scene.physics(), solution.route, [] { return false; }).value();
  EXPECT_NEAR(press.window(), window, 1);
  EXPECT_NEAR(press.feet.x, 198, 6);
}

TEST(Solver, DoesNotCallAPressTightBecauseItLandsWhereItBegan) {
  const Scene scene{".P.......G", "##########"};
  Route route(100, Buttons{});
  route[40] = {Button::jump};
  route.insert(route.end(), 200, Buttons{Button::right});
  EXPECT_GE(tightest_press(scene.level(), scene.physics(), route, [] { return false; }).value().window(), 29);
}

TEST(Solver, FindsATightJumpThatIsNotAtAnEdge) {
  Scene scene{"", "", "", "", "P..................G", "####################"};
  EXPECT_TRUE(solved(scene.add(Zone{{200, 150, 354, 160}, Zone::Kind::hazard})).found());
}

TEST(Solver, SaysHowFarItGotAndWhyItStopped) {
  const Solution stuck = solved(gap_of(300), 5'000);
  EXPECT_EQ(stuck.outcome, Outcome::out_of_states);
  EXPECT_NEAR(stuck.path.back().x, 195, 10);
  EXPECT_NEAR(stuck.progress, 0.3, 0.15);
  EXPECT_EQ(solved(Scene{"...###", "P..#G#", "######"}).outcome, Outcome::walled_off);
  EXPECT_EQ(solved(Scene{"###G", "#P.#", "####"}.set("jump.height", 8)).outcome, Outcome::walled_off);
  EXPECT_EQ(solved(Scene{"G", ".", ".", "P", "#"}.set("jump.height", 8)).outcome, Outcome::exhausted);
  const Scene wide = gap_of(300);
  EXPECT_EQ(solve(wide.level(), wide.physics(), {.should_stop = [asked = 0]() mutable { return ++asked > 3; }}).outcome,
            Outcome::stopped);
}

TEST(Solver, GivesTheSameRouteEveryTimeAndTriesTheLastOneFirst) {
  const Scene scene = gap_of(150);
  const Solution first = solved(scene);
  EXPECT_EQ(solved(scene).route, first.route);
  EXPECT_EQ(solve(scene.level(), scene.physics(), {.last_route = first.route}).states, 0U);
  const Scene wider = gap_of(194);
  const Route too_early(60, Buttons{Button::right, Button::jump});
  EXPECT_TRUE(solve(wider.level(), wider.physics(), {.last_route = too_early}).found());
}

TEST(Solver, WaitsForWhatIsSlowAndLooksAboveTheLevel) {
  EXPECT_TRUE(solved(Scene{"############", "#####..#####", "P..........G", "############"}.add(
                         Platform{{tiles(5, 2, 2, 1), {0, -35}, 2}}))
                  .found());
  EXPECT_TRUE(solved(Scene{"", "", "", "P..................G", "###..............###"}.add(
                         Platform{{tiles(15, 4, 2, 0.5), {-384, 0}, 5}}))
                  .found());
  EXPECT_TRUE(solved(Scene{"......", "P.....", "######"}
                         .add(Spring{spring_box({80, 64}), 320})
                         .add(Zone{tiles(2, -7, 4, 1), Zone::Kind::goal}))
                  .found());
}

TEST(Slack, AgreesWithTryingEveryTakeOffWhateverTheBuffer) {
  for (const double width : {100, 130, 145, 150, 154}) {
    Scene scene{"", "", "", "", "P..................G", "####################"};
    scene.set("jump.buffer_time", 0.1).add(Zone{{330, 150, 330 + width, 160}, Zone::Kind::hazard});
    int window = 0;
    for (int wait = 100; wait < 170; ++wait) {
      Scene tried = scene;
      tried.play(std::to_string(wait) + " right; 2s right jump");
      window += tried.count(Event::die) == 0 ? 1 : 0;
    }
    Solution solution = solved(scene);
    ASSERT_TRUE(solution.found()) << width;
    const Slack slack = make_kinder(scene.level(), scene.physics(), solution, [] { return false; }).value();
    EXPECT_LE(slack.ticks, window + 1) << width;
    EXPECT_GE(slack.ticks, std::min(window - 1, 12)) << width;
  }
}

TEST(Slack, CountsALandingThatMustBeExact) {
  Scene scene{"", "", "", "", "P..................G", "####################"};
  scene.set("jump.buffer_time", 0.1).add(Zone{{330, 150, 482, 160}, Zone::Kind::hazard});
  int tight_routes = 0;
  for (int run_up = 50; run_up < 75; ++run_up) {
    Route route(run_up, Buttons{Button::right});
    route.insert(route.end(), 70, Buttons{Button::right, Button::jump});
    route.insert(route.end(), 6, Buttons{Button::right});
    route.insert(route.end(), 200, Buttons{Button::right, Button::jump});
    const auto played = confirm(scene.level(), scene.physics(), route);
    if (!played) continue;
    ++tight_routes;
    EXPECT_LE(slack_of(scene.level(), scene.physics(), played->route, [] { return false; }).value().ticks, 5) << run_up;
  }
  EXPECT_GT(tight_routes, 0);
}

} // namespace
} // namespace hangtime::test

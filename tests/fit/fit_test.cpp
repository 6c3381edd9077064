#include "fit/fit.hpp"

#include "analysis/measure.hpp"
#include "support/logs.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::HasSubstr;

constexpr const char* unseen_input =
    "0.3s; 0.4s left; 0.15s left jump; 1s left; 0.3s; 0.3s right; 0.5s right jump; 1s; "
    "0.27s jump; 0.3s right; 1s";

Tuning tuning_with(const std::vector<std::string>& assignments) {
  Tuning tuning;
  tuning.tick_rate = 60;
  return tuning_of(parse_assignments(assignments), tuning);
}

Fit fit_of(const Tuning& tuning, const std::string& script = every_basic_move, const LogStyle& style = {},
           const Tuning& under = {}) {
  return fit_log({"log", log_text(played(tuning, script), style)}, {tile_size * style.scale.x, 1.0 * tuning.tick_rate},
                 under);
}

double greatest_distance(const Tuning& one, const Tuning& other, const std::string& script = unseen_input) {
  const std::vector<Vec2> ones = played(one, script).positions;
  const std::vector<Vec2> others = played(other, script).positions;
  double worst = 0;
  for (std::size_t tick = 0; tick < ones.size(); ++tick)
    worst = std::max({worst, std::abs(ones[tick].x - others.at(tick).x), std::abs(ones[tick].y - others.at(tick).y)});
  return worst;
}

Evidence evidence_on(const Fit& fit, std::string_view key) { return fit.evidences.at(find_tunable(key)); }

TEST(Fit, PredictsUnseenInputForAnyPlainPhysics) {
  std::minstd_rand random{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const auto between = [&](double least, double most) {
    return std::lerp(least, most, static_cast<double>(random() % 1000) / 1000);
  };
  for (int round = 0; round < 8; ++round) {
    SCOPED_TRACE(round);
    Tuning theirs;
    theirs.tick_rate = std::array{30, 60, 50}[round % 3];
    theirs.jump_release = static_cast<JumpRelease>(round % 4);
    theirs.jump_exact = round < 4;
    theirs.jump_height = between(60, 180);
    theirs.jump_time_to_apex = between(0.3, 0.5);
    theirs.jump_release_cut = between(0.2, 0.7);
    theirs.jump_release_gravity_scale = between(2, 4);
    theirs.jump_release_speed = between(60, 140);
    theirs.fall_gravity_scale = between(1, 2.2);
    theirs.fall_max_speed = between(400, 900);
    theirs.run_max_speed = between(150, 400);
    theirs.run_acceleration = between(900, 5000);
    theirs.run_friction = between(900, 5000);
    theirs.run_air_control = between(0.4, 1);
    theirs.run_air_friction = between(0, 2000);
    theirs.run_turn_scale = between(1, 3);
    const Fit fit = fit_of(theirs, every_basic_move, {.scale = round % 2 == 0 ? Vec2{1, 1} : Vec2{0.5, -0.5}});
    EXPECT_EQ(fit.tuning.jump_release, theirs.jump_release);
    EXPECT_LT(fit.worst_error, 0.5);
    EXPECT_LT(greatest_distance(tuning_of(fit.settings), theirs), 2);
  }
}

TEST(Fit, GivesBackTheNumbersOfTheGamesOwnPhysics) {
  const Tuning theirs = shipped_tuning();
  const Fit fit = fit_of(theirs);
  for (const char* name : {"jump.height", "jump.time_to_apex", "jump.release_cut", "jump.apex_speed",
                           "jump.apex_gravity_scale", "fall.gravity_scale", "run.max_speed", "run.acceleration",
                           "run.friction", "run.air_control", "run.air_friction", "run.turn_scale"})
    EXPECT_DOUBLE_EQ(fit.settings.at(find_tunable(name)), find_tunable(name)->get(theirs)) << name;
  EXPECT_NEAR(apex_of(fit.arc).y, -theirs.jump_height, 0.01);
  EXPECT_NEAR(fit.arc.back().x, running_arc(Physics{theirs}).back().x, 6);
}

TEST(Fit, FindsTheHoldTheBoostTheDragAndTheRunBonusOfTheClassics) {
  for (const char* name : {"mountaineer", "hedgehog", "plumber"})
    EXPECT_LT(greatest_distance(tuning_of(fit_of(preset_tuning(name)).settings), preset_tuning(name)), 2) << name;
}

TEST(Fit, FindsWhatTheOtherButtonsDo) {
  const Fit fit =
      fit_of(tuning_with({"sprint.enabled=true", "sprint.max_speed=450", "dash.enabled=true", "dash.speed=700",
                          "jump.air_jumps=1", "fall.fast_scale=1.4"}),
             every_basic_move +
                 std::string{"; 1s right run; 0.5s; 0.1s dash; 0.6s; 0.3s jump; 0.2s; 0.4s jump; 1s jump down"});
  EXPECT_LT(fit.worst_error, 0.5);
  EXPECT_TRUE(fit.left_out.empty());
  EXPECT_NEAR(fit.tuning.sprint_max_speed, 450, 1);
  EXPECT_NEAR(fit.tuning.dash_speed, 700, 1);
  EXPECT_NEAR(fit.tuning.fall_fast_scale, 1.4, 0.02);
  EXPECT_EQ(fit.tuning.jump_air_jumps, 1);
}

TEST(Fit, SeesThroughNoiseAndAddsNothingForIt) {
  const Tuning theirs = tuning_with({});
  const Fit fit = fit_of(theirs, every_basic_move, {.noise = 0.5});
  EXPECT_NEAR(fit.log.noise, 0.5, 0.1);
  EXPECT_FALSE(fit.is_poor());
  EXPECT_LT(greatest_distance(tuning_of(fit.settings), theirs), 2);
  EXPECT_EQ(evidence_on(fit, "jump.apex_gravity_scale"), Evidence::absent);
  EXPECT_EQ(fit.tuning.run_air_drag, 0);
}

TEST(Fit, FindsTwoTicksInEachRow) {
  const Fit fit = fit_of(Tuning{}, "18; 40 right; 60; 100 jump; 40 left; 10 left jump; 90; 20 jump; 100",
                         {.ticks_a_row = 2, .tick_rate = 120});
  EXPECT_EQ(fit.tuning.tick_rate, 120);
  EXPECT_LT(fit.worst_error, 0.1);
}

TEST(Fit, MovesButtonsThatWereLoggedBeforeTheirFrame) {
  Played run = played(tuning_with({}), every_basic_move);
  std::rotate(run.buttons.begin(), run.buttons.begin() + 1, run.buttons.end());
  const Fit fit = fit_log({"log", log_text(run)}, {});
  EXPECT_LT(fit.worst_error, 0.1);
  EXPECT_THAT(fit.report, HasSubstr("read as a row later"));
}

TEST(Fit, TakesALogThatBeginsInTheAirAtARun) {
  Played run = played(tuning_with({}), "0.5s right; 0.5s right jump; " + std::string{every_basic_move});
  run.buttons.erase(run.buttons.begin(), run.buttons.begin() + 40);
  run.positions.erase(run.positions.begin(), run.positions.begin() + 40);
  const Fit fit = fit_log({"log", log_text(run)}, {});
  EXPECT_LT(greatest_distance(tuning_of(fit.settings), tuning_with({})), 2);
  EXPECT_THAT(fit.report, HasSubstr("lines 2 to"));
}

TEST(Fit, SaysWhatTheLogCouldNotShowAndLeavesThatAsItWas) {
  const Tuning under = tuning_with({"run.air_control=0.3", "jump.release_cut=0.2", "jump.apex_gravity_scale=0.5"});
  const Fit fit = fit_of(tuning_with({}), "0.2s; 0.6s right; 0.5s; 1s jump", {}, under);
  for (const char* key : {"run.air_control", "run.air_friction", "jump.release", "run.turn_scale"}) {
    EXPECT_EQ(evidence_on(fit, key), Evidence::none) << key;
    EXPECT_FALSE(fit.settings.contains(find_tunable(key))) << key;
  }
  EXPECT_EQ(tuning_of(fit.settings, under).jump_release_cut, 0.2);
  EXPECT_EQ(tuning_of(fit.settings, under).jump_apex_gravity_scale, 1);
  EXPECT_THAT(fit.report, HasSubstr("steered once in the air"));
}

TEST(Fit, DoesNotClaimAKindOfReleaseFromOneShortHop) {
  EXPECT_EQ(evidence_on(fit_of(tuning_with({}), "0.2s; 1s jump; 0.2s; 0.1s jump; 1s"), "jump.release"),
            Evidence::bounded);
}

TEST(Fit, ReportsTheTrueErrorOfAMovementThatNoKeysMatch) {
  Played run = played(tuning_with({}), every_basic_move);
  double speed = 0;
  for (std::size_t tick = 1; tick < run.positions.size(); ++tick) {
    const double wanted =
        (run.buttons[tick].has(Button::right) ? 5 : 0) - (run.buttons[tick].has(Button::left) ? 5 : 0);
    speed = std::lerp(speed, wanted, 0.06);
    run.positions[tick].x = run.positions[tick - 1].x + speed;
  }
  const Fit fit = fit_log({"log", log_text(run)}, {});
  const Played ours = played(tuning_of(fit.settings), every_basic_move);
  double worst = 0;
  for (std::size_t tick = 0; tick < run.positions.size(); ++tick)
    worst = std::max(worst, std::abs(ours.positions[tick].x - run.positions[tick].x));
  EXPECT_TRUE(fit.left_out.empty());
  EXPECT_TRUE(fit.is_poor());
  EXPECT_NEAR(fit.worst_error, worst, 0.01);
}

TEST(Fit, LeavesOutAWallAndAStepAndSaysSo) {
  const Level level{LevelPlan::from_rows(
      {"#.............................................", "#.............................................",
       "#.P...............................############", "##############################################"})};
  const Tuning theirs = tuning_with({});
  const std::string script =
      "0.2s; 1s left; " + std::string{every_basic_move} + "; 3s right; 0.8s right jump; 0.5s; 1s jump";
  const Fit fit = fit_log({"log", log_text(played(theirs, script, level))}, {});
  EXPECT_LT(fit.worst_error, 0.1);
  EXPECT_LT(greatest_distance(tuning_of(fit.settings), theirs), 0.5);
  EXPECT_THAT(fit.report, HasSubstr("the character is stopped"));
  // It pushes at the first wall from about frame 25 until frame 72, and then runs from frame 90.
  EXPECT_FALSE(fit.fitted_along(Axis::x)[26] || fit.fitted_along(Axis::x)[71]);
  EXPECT_TRUE(fit.fitted_along(Axis::x)[100] && fit.fitted_along(Axis::y)[50]);
  EXPECT_THAT(fit.report, HasSubstr("the floor changes height"));
}

TEST(Fit, TakesNoCeilingForTheTopOfAJump) {
  const Level tunnel{LevelPlan::from_rows({std::string(90, '#'), "", "", "", "........P", std::string(90, '#')})};
  const Played run = played(tuning_with({"jump.height=160"}), every_basic_move, tunnel);
  const Fit fit = fit_log({"log", log_text(run)}, {});
  EXPECT_THAT(fit.report, HasSubstr("as at a ceiling"));
  EXPECT_NEAR(fit.tuning.jump_height, 160, 1);
  const Played held = played(tuning_with({"jump.height=160"}), "0.3s; 1s jump", tunnel);
  EXPECT_THROW(fit_log({"log", log_text(held, {.has_buttons = false})}, {}), FileError);
}

TEST(Fit, RefusesALogThatItsButtonsDoNotExplainOrThatNeverMoves) {
  Played run = played(tuning_with({}), every_basic_move);
  std::reverse(run.positions.begin(), run.positions.end());
  EXPECT_THAT(
      [&] {
        fit_log({"log", log_text(run)}, {});
      },
      testing::ThrowsMessage<FileError>(testing::ContainsRegex("log:[0-9]+:1: .*too little")));
  EXPECT_THAT([&] { fit_of({}, "1s", {.noise = 1}); }, testing::ThrowsMessage<FileError>(HasSubstr("nothing to fit")));
}

TEST(Fit, FindsTheJumpAndTheSpeedInAVideoWithYEitherWayUp) {
  const Tuning theirs = tuning_of(
      parse_assignments(std::vector<std::string>{"jump.height=130", "jump.time_to_apex=0.45", "run.max_speed=220"}));
  const Measures wanted = measure(Physics{theirs});
  for (const char* script : {"0.4s right; 1.1s right jump", every_basic_move}) {
    for (const double up : {1.0, -1.0}) {
      const Fit fit = fit_of(
          theirs, script, {.scale = {1, up}, .noise = 0.7, .has_buttons = false, .ticks_a_row = 4, .tick_rate = 120});
      const Measures found = measure(Physics{tuning_of(fit.settings)});
      EXPECT_NEAR(found.jump_height, wanted.jump_height, 2);
      EXPECT_NEAR(found.time_to_apex, wanted.time_to_apex, 0.02);
      EXPECT_NEAR(found.air_time.value_or(0), wanted.air_time.value_or(9), 0.02);
      EXPECT_NEAR(fit.tuning.run_max_speed, 220, 3);
      EXPECT_EQ(evidence_on(fit, "run.acceleration"), Evidence::none);
    }
  }
}

} // namespace
} // namespace hangtime::test

// What the dial rooms promise: each needs its idea, and the idea is enough.
//
// The tests named Sweep try every notch of every dial. They take minutes, so only scripts/searches runs them.
#include "analysis/slack.hpp"
#include "analysis/turns.hpp"
#include "formats/input_script.hpp"
#include "hangtime/step.hpp"
#include "playthrough/stations.hpp"
#include "support/full_search.hpp"
#include "support/shipped.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace hangtime::test {
namespace {

struct Answer {
  std::string room;
  /// The dial that wins, and the notches at which it does. There are none if it takes more than one turn.
  std::string key{};
  std::vector<double> notches{};
  /// How anybody would play it, with no steering. `{}` is the one wait that has to be judged, in ticks.
  std::string plain_play{};
  /// A notch that is wrong for plain play, but which an expert can make do with.
  std::optional<double> trick{};
};

void PrintTo(const Answer& answer, std::ostream* stream) { *stream << answer.room; }

std::vector<Answer> answers() {
  const std::string run_and_jump = "{} right\n3s right jump\n2s right";
  const std::string hop = "0.1s right\n0.7s right jump\n";
  return {
      {"dial-01-tall-order", "jump.height", {192, 240}, run_and_jump},
      {"dial-02-the-far-bank", "jump.time_to_apex", {0.65, 0.85}, run_and_jump},
      {"dial-03-dont-look-down", "jump.coyote_time", {0.65, 1}, run_and_jump},
      {"dial-04-thread-the-needle", "jump.height", {35.2, 44.8}, "{} right\n1s right jump\n" + hop + hop},
      {"dial-05-the-quiet-pool", "water.stroke_speed", {1152, 1312}, run_and_jump},
      {"dial-06-the-wishing-well", "fall.max_speed", {1056, 1152}, "{}\n4s right", 1600},
      {"dial-07-bad-neighbour", "knockback.x", {1568, 1760}, "0.25s left\n{}\n4s right down"},
      {"dial-08-mind-the-gaps", "player.width", {41.6, 51.2}, "{}\n5s right"},
      {"dial-09-thistledown", "jump.height", {38.4, 48}, run_and_jump},
      {"dial-10-the-long-way-round"},
      {"dial-11-drink-me"},
      {"dial-12-return-to-sender"},
      {"dial-13-hangtime"},
  };
}

bool is_a_true_no(Outcome outcome) { return outcome == Outcome::exhausted || outcome == Outcome::walled_off; }

/// A room, and the ways to play and to search it.
struct Room {
  explicit Room(const std::string& name)
      : file(shipped_level(name)), number(std::stoi(name.substr(std::string{"dial-"}.size()))) {}

  [[nodiscard]] State start(const Physics& physics) const {
    State state = start_state(file.level, at_rest);
    settle(file.level, physics, state);
    return state;
  }

  [[nodiscard]] Solution solve_at(const DialSetting& setting) const {
    const Physics physics = setting.applied_to(at_rest);
    return solve(file.level, physics, {.start = start(physics)});
  }

  [[nodiscard]] TurnSolution solve_turning() const {
    TurnProblem problem{.level = file.level, .choices = {}};
    for (const DialSetting& setting : settings) problem.choices.push_back(setting.applied_to(at_rest));
    if (file.dials.turn == DialsTurn::lanterns)
      problem.is_station = [this](const State& state) { return is_at_station(file, state); };
    return solve_with_turns(problem);
  }

  /// Turns a dial, and follows the script until it ends or the player dies.
  [[nodiscard]] State play(State state, const DialSetting& setting, const std::string& script) const {
    EXPECT_NE(std::find(settings.begin(), settings.end(), setting), settings.end()) << setting_json(setting);
    const Physics physics = setting.applied_to(at_rest);
    settle(file.level, physics, state);
    for (const Buttons buttons : ticks_of(read_script({"script", script}, physics.tuning().tick_rate))) {
      if (!state.player.dead && !state.finished) step(file.level, physics, state, buttons);
    }
    return state;
  }

  [[nodiscard]] bool wins_plainly(const DialSetting& setting, const std::string& script, int wait) const {
    return play(start(at_rest), setting, fmt::format(fmt::runtime(script), wait)).finished;
  }

  [[nodiscard]] int least_slack() const {
    return static_cast<int>(std::lround((number <= 6 ? 0.15 : 0.1) / at_rest.dt()));
  }

  LevelFile file;
  int number;
  Physics at_rest{shipped_tuning(file.overrides)};
  std::vector<DialSetting> settings = file.dials.settings(at_rest.tuning());
};

/// The longest run of waits, in ticks, that all win.
template <class Wins> int window_of(Wins wins) {
  int longest = 0;
  for (int wait = 1, run = 0; wait < 300; ++wait) {
    run = wins(wait) ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

struct DialRoom : testing::TestWithParam<Answer> {
  const Answer answer = GetParam();
  const Room room{answer.room};

  [[nodiscard]] DialSetting turned_to(double notch) const { return {find_tunable(answer.key), notch}; }
  [[nodiscard]] bool can_win(const DialSetting& setting) const {
    if (answer.trick && turned_to(*answer.trick) == setting) return true;
    return std::any_of(answer.notches.begin(), answer.notches.end(),
                       [&](double notch) { return turned_to(notch) == setting; });
  }
};

TEST_P(DialRoom, FitsOneScreenAndHasItsWords) {
  const LevelFile& file = room.file;
  EXPECT_TRUE(file.warnings.empty());
  EXPECT_TRUE(file.fixed_physics);
  EXPECT_LE(file.level.plan().columns, 40);
  EXPECT_LE(file.level.plan().rows, 18);
  EXPECT_FALSE(file.dials.hint.empty());
  EXPECT_EQ(file.dials.list.size(), room.number == 1 ? 1U : 3U);
  EXPECT_LT(room.at_rest.tuning().respawn_delay, 0.5);
  for (const Dial& dial : file.dials.list) {
    EXPECT_LE(dial.label.size(), 16U) << "or it would not fit a phone";
    EXPECT_TRUE(dial.notches.size() >= 5 && dial.notches.size() <= 7) << dial.label;
    EXPECT_EQ(dial.notches.size(), file.dials.list.front().notches.size()) << "the odd one out would be the answer";
    EXPECT_EQ(dial.stops(dial.key->get(room.at_rest.tuning())), dial.notches) << "it should rest on a notch";
    EXPECT_TRUE(dial.key->key != answer.key || !dial.lesson.empty()) << dial.label;
  }
  EXPECT_LE(3 * (answer.notches.size() + (answer.trick ? 1 : 0)), room.settings.size());
}

TEST_P(DialRoom, CannotBeFinishedAtRest) { EXPECT_TRUE(is_a_true_no(room.solve_at({}).outcome)); }

TEST_P(DialRoom, LeavesNobodyStuckAlive) {
  const Level& level = room.file.level;
  const Heuristic heuristic{level, room.at_rest, goals_of(level), [] { return false; }};
  const auto is_free = [&](const State& state) {
    return state.finished || state.player.dead || is_at_station(room.file, state);
  };
  // Every floor under the sky or in the room, but not the top of a roof, which no route reaches.
  for (const Box& tile : room.solve_at({}).reached) {
    State state = room.start(room.at_rest);
    place(level, room.at_rest, state, foot_of(tile));
    if (!state.player.grounded) continue;
    EXPECT_EQ(search(level, room.at_rest, heuristic, {state, is_free, 20'000}).outcome, Outcome::found)
        << tile.left / tile_size << "," << tile.top / tile_size;
  }
}

TEST_P(DialRoom, SweepFindsNoOtherSettingThatWins) {
  if (!wants_full_searches()) GTEST_SKIP() << "scripts/searches runs this";
  for (const DialSetting& setting : room.settings) {
    const Outcome outcome = room.solve_at(setting).outcome;
    EXPECT_TRUE(can_win(setting) ? outcome == Outcome::found : is_a_true_no(outcome)) << setting_json(setting);
  }
}

TEST_P(DialRoom, IsWonWithSlackAndUnderPar) {
  for (const double notch : answer.notches) {
    const Physics physics = turned_to(notch).applied_to(room.at_rest);
    Solution solution = room.solve_at(turned_to(notch));
    ASSERT_TRUE(solution.found()) << notch;
    const auto slack = make_kinder(
        room.file.level, physics, solution, [] { return false; }, room.start(physics));
    EXPECT_GE(slack.value().ticks, room.least_slack()) << notch;
    EXPECT_LT(static_cast<double>(solution.route.size()) * physics.dt(), room.file.par) << notch;

    const auto wins = [&](int wait) { return room.wins_plainly(turned_to(notch), answer.plain_play, wait); };
    EXPECT_GE(window_of(wins), room.least_slack()) << "played plainly, at " << notch;
  }
  if (!answer.notches.empty()) return;

  const TurnSolution way = room.solve_turning();
  ASSERT_TRUE(way.found());
  EXPECT_GE(way.slack().value(), room.least_slack());
  std::size_t ticks = 0;
  for (const Leg& leg : way.legs) {
    ticks += leg.route.size();
    const DialSetting& setting = room.settings[leg.choice];
    EXPECT_TRUE(setting.is_at_rest() || !room.file.dials.find(setting.key)->lesson.empty()) << setting_json(setting);
  }
  EXPECT_LT(static_cast<double>(ticks) * room.at_rest.dt(), room.file.par);
}

INSTANTIATE_TEST_SUITE_P(, DialRoom, testing::ValuesIn(answers()),
                         [](const auto& answer) { return as_test_name(answer.param.room); });

TEST(DialRooms, AllHaveAnAnswerAndTurnMoreFreelyAsTheyGoOn) {
  std::vector<std::string> names;
  std::map<DialsTurn, int> rooms_that_turn;
  DialsTurn last = DialsTurn::start;
  for (const Answer& answer : answers()) {
    names.push_back(answer.room);
    const DialsTurn turn = shipped_level(answer.room).dials.turn;
    EXPECT_GE(turn, last) << answer.room;
    EXPECT_EQ(answer.notches.size(), turn == DialsTurn::start ? 2U : 0U) << answer.room;
    ++rooms_that_turn[turn];
    last = turn;
  }
  EXPECT_EQ(names, shipped_room_names());
  EXPECT_GE(rooms_that_turn[DialsTurn::lanterns], 3);
  EXPECT_EQ(rooms_that_turn[DialsTurn::anywhere], 1);
}

TEST(DialRooms, InSixTooMuchIsAsWrongAsTooLittle) {
  int rooms = 0;
  for (const Answer& answer : answers()) {
    if (answer.notches.empty()) continue;
    const Room room{answer.room};
    const Dial& dial = *room.file.dials.find(find_tunable(answer.key));
    // The rest loses on one side of the answer, so the other side is the one to try.
    const bool turns_up = answer.notches.front() > dial.key->get(room.at_rest.tuning());
    const double furthest = turns_up ? dial.notches.back() : dial.notches.front();
    if (std::find(answer.notches.begin(), answer.notches.end(), furthest) != answer.notches.end()) continue;
    const auto wins = [&](int wait) { return room.wins_plainly({dial.key, furthest}, answer.plain_play, wait); };
    EXPECT_EQ(window_of(wins), 0) << answer.room;
    EXPECT_EQ(is_a_true_no(room.solve_at({dial.key, furthest}).outcome), furthest != answer.trick) << answer.room;
    ++rooms;
  }
  EXPECT_GE(rooms, 6);
}

TEST(DialRooms, TheGaleNeedsGripOnTheWayOutAndNoneOnTheWayBack) {
  const Room room{"dial-12-return-to-sender"};
  const Tunable* grip = find_tunable("wind.ground_drag");
  const auto walk_out = [&](double notch) { return room.play(room.start(room.at_rest), {grip, notch}, "6s right"); };
  EXPECT_LT(walk_out(3).player.position.x, 30 * tile_size);
  const State at_lantern = walk_out(20);
  ASSERT_GT(at_lantern.player.position.x, 38 * tile_size);
  const auto window_at = [&](double notch) {
    return window_of([&](int wait) {
      return room.play(at_lantern, {grip, notch}, fmt::format("{} left\n3s left jump", wait)).finished;
    });
  };
  EXPECT_GE(std::min(window_at(0.5), window_at(0.8)), room.least_slack());
  EXPECT_EQ(window_at(20), 0);
}

TEST(DialRooms, TheFinaleIsAGlideADropAndALightRiseWithTimeForEachTurn) {
  const Room room{"dial-13-hangtime"};
  const auto wins = [&](int glide, int drop) {
    State state = room.start(room.at_rest);
    state = room.play(state, {find_tunable("fall.max_speed"), 48}, fmt::format("{} right", glide));
    state = room.play(state, {find_tunable("fall.max_speed"), 1408}, fmt::format("{}", drop));
    return room.play(state, {find_tunable("jump.time_to_apex"), 1.1}, "6s").finished;
  };
  EXPECT_GE(window_of([&](int glide) { return wins(glide, 48); }), 2 * room.least_slack());
  EXPECT_GE(window_of([&](int drop) { return wins(260, drop); }), 2 * room.least_slack());
}

} // namespace
} // namespace hangtime::test

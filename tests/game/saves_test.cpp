#include "game/prompts.hpp"
#include "game/saves.hpp"
#include "support/project.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace hangtime::test {
namespace {

/// Writes each time to `channel` once it is saved.
[[noreturn]] void save_until_killed(const std::filesystem::path& folder, int channel) {
  Notices notices;
  for (int time = 1;; ++time) {
    Saves saves{folder, notices};
    saves.progress["level"] = {.gems = {}, .best = 1.0 * time, .ghost = InputScript(2000, {1, {Button::right}})};
    saves.save_progress();
    if (write(channel, &time, sizeof time) < 0) _exit(1);
  }
}

TEST(Saves, AreWholeAndUpToDateWheneverTheGameIsKilled) {
  const Scratch scratch;
  for (int round = 0; round < 20; ++round) {
    std::array<int, 2> channel{};
    ASSERT_EQ(pipe(channel.data()), 0);
    const pid_t child = fork();
    if (child == 0) save_until_killed(scratch / "", channel[1]);
    Notices notices;
    int confirmed = 0;
    ASSERT_GT(read(channel[0], &confirmed, sizeof confirmed), 0);
    usleep(round * 397);
    ::kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    close(channel[1]);
    while (read(channel[0], &confirmed, sizeof confirmed) > 0) {
    }
    close(channel[0]);
    EXPECT_GE(Saves(scratch / "", notices).progress["level"].best, confirmed);
    EXPECT_TRUE(notices.notes().empty());
  }
}

TEST(Saves, OfVersion1OpenWhole) {
  const std::filesystem::path settings = project_file("tests/game/fixtures/settings-v1.json");
  const Preferences preferences = read_preferences(Source::read(settings));
  EXPECT_EQ(std::tie(preferences.sound_volume, preferences.game_speed, preferences.shake, preferences.no_death),
            std::tuple(3, 7, false, true));
  EXPECT_EQ(preferences.bindings.keys[static_cast<std::size_t>(Action::jump)],
            (std::vector{SDL_SCANCODE_K, SDL_SCANCODE_Z}));
  EXPECT_EQ((Prompts{preferences.bindings, PadKind::xbox_360}.name(Action::dash)), "Y");
  const LevelRecord record = read_progress(Source::read(project_file("tests/game/fixtures/progress-v1.json")))
                                 .at("01-first-hops@0123456789abcdef");
  EXPECT_EQ(std::tie(record.finished, record.gems, record.best, record.best_apart),
            std::tuple(true, std::set<std::size_t>{0, 2}, 24.5, 19.25));
  EXPECT_EQ(script_text(record.ghost), "30 right\n12 right jump\n");
}

struct TwoGames : testing::Test {
  Scratch scratch;
  Notices notices;
  Saves one{scratch / "", notices};
  Saves other{scratch / "", notices};
  Saves next_time() { return {scratch / "", notices}; }
};

TEST_F(TwoGames, KeepEachOthersLevelsAndTheBestOfALevelThatBothPlayed) {
  const InputScript quick{{5, {Button::right}}};
  one.progress = {{"a", {.finished = true, .gems = {}, .best = 9, .ghost = {}}},
                  {"both", {.finished = true, .gems = {0}, .best = 5, .best_apart = 8, .ghost = quick}}};
  other.progress = {{"b", {.finished = true, .gems = {}, .best = 7, .ghost = {}}},
                    {"both", {.finished = true, .gems = {2}, .best = 6, .best_apart = 4, .ghost = {{6, {}}}}}};
  one.save_progress();
  other.save_progress();
  one.save_progress();
  const Progress kept = next_time().progress;
  EXPECT_EQ(kept.at("a").best, 9);
  EXPECT_EQ(kept.at("b").best, 7);
  EXPECT_EQ(kept.at("both"), (LevelRecord{true, {0, 2}, 5, 4, quick}));
}

TEST_F(TwoGames, KeepEachOthersSettingsAndTheLaterChangeOfOneWins) {
  one.preferences.full_screen = true;
  one.preferences.music_volume = 1;
  one.preferences.bindings.bind(Action::jump, SDL_SCANCODE_K);
  one.save_preferences();
  other.preferences.music_volume = 2;
  other.preferences.bindings.bind(Action::dash, SDL_SCANCODE_L);
  other.save_preferences();
  other.preferences.shake = false;
  other.save_preferences();
  const Preferences kept = next_time().preferences;
  EXPECT_EQ(std::tie(kept.full_screen, kept.music_volume, kept.shake), std::tuple(true, 2, false));
  EXPECT_EQ(kept.bindings.keys[static_cast<std::size_t>(Action::jump)].front(), SDL_SCANCODE_K);
  EXPECT_EQ(kept.bindings.keys[static_cast<std::size_t>(Action::dash)].front(), SDL_SCANCODE_L);
  EXPECT_FALSE(other.preferences.full_screen);
}

TEST_F(TwoGames, NeverLeaveOneKeyBoundToTwoActions) {
  one.preferences.bindings.bind(Action::jump, SDL_SCANCODE_K);
  one.save_preferences();
  other.preferences.bindings.bind(Action::dash, SDL_SCANCODE_K);
  other.save_preferences();
  EXPECT_TRUE(next_time().preferences.bindings == other.preferences.bindings);
}

TEST_F(TwoGames, LoseNothingWhenTheySaveAtTheSameMoment) {
  const pid_t child = fork();
  for (int level = 0; level < 40; ++level) {
    one.progress[std::to_string(level) + (child == 0 ? "a" : "b")].finished = true;
    one.save_progress();
  }
  if (child == 0) _exit(0);
  waitpid(child, nullptr, 0);
  EXPECT_EQ(next_time().progress.size(), 80U);
}

TEST(Saves, FromBeforeTheRunButtonKeepItsKeyForWhatItDid) {
  const std::string text =
      preferences_text(read_preferences({"settings.json", R"({"version": 1, "keys": {"jump": ["V"]}})"}));
  const auto keys = read_preferences({"settings.json", text}).bindings.keys;
  EXPECT_EQ(keys[static_cast<std::size_t>(Action::jump)], std::vector{SDL_SCANCODE_V});
  EXPECT_EQ(keys[static_cast<std::size_t>(Action::run)], std::vector{SDL_SCANCODE_Q});
}

} // namespace
} // namespace hangtime::test

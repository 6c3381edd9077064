#include "analysis/feels.hpp"
#include "analysis/measure.hpp"
#include "formats/key_search.hpp"
#include "hangtime/step.hpp"
#include "support/shipped.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <random>
#include <set>

namespace hangtime::test {
namespace {

/// Each over the game's physics file, with that file alone and the built-in values too.
std::map<std::string, Tuning> every_preset() {
  std::map<std::string, Tuning> all{{"built in", Tuning{}}, {"no preset", shipped_tuning()}};
  for (const auto& entry : std::filesystem::directory_iterator{project_file("config/presets")})
    all[entry.path().stem().string()] = shipped_tuning(read_physics(Source::read(entry.path())).settings);
  return all;
}

TEST(ItFeels, EachStepMovesEachFigureThatItClaimsToInEveryPreset) {
  for (const auto& [preset, before] : every_preset()) {
    for (const Complaint& complaint : complaints()) {
      const Tuning after = complaint.stepped(before);
      for (const Complaint::Move& move : complaint.moves) {
        const Trait& trait = *move.trait;
        SCOPED_TRACE(testing::Message() << preset << ", " << complaint.name << ", " << trait.figure.key);
        const double was = trait.of(before);
        const bool is_at_its_end = move.goes_up() ? was >= trait.figure.most : was <= trait.figure.least;
        if (is_at_its_end && &move != &complaint.moves.front()) continue;
        const double gain = move.goes_up() ? trait.of(after) - was : was - trait.of(after);
        EXPECT_GT(gain, 0.02 * was);
      }
    }
  }
}

TEST(ItFeels, TheStepsShowInWhatMeasureReports) {
  for (const auto& [preset, tuning] : every_preset()) {
    SCOPED_TRACE(preset);
    const auto measured = [](const Tuning& it) { return measure(Physics{without_run_button(it)}); };
    const auto after = [&, &start = tuning](std::string_view name) {
      const auto is_it = [&](const Complaint& complaint) { return complaint.name == name; };
      return measured(std::find_if(complaints().begin(), complaints().end(), is_it)->stepped(start));
    };
    const Measures before = measured(tuning);
    EXPECT_LT(after("floaty").air_time, before.air_time);
    EXPECT_NEAR(after("floaty").jump_height, before.jump_height, 0.02 * before.jump_height);
    EXPECT_LT(after("slippery").stopping_distance, before.stopping_distance);
    EXPECT_LT(after("stiff").tap_height, before.tap_height);
    EXPECT_LT(after("heavy").time_to_max_speed, before.time_to_max_speed);
    EXPECT_GT(after("twitchy").time_to_max_speed, before.time_to_max_speed);
    EXPECT_GT(after("my jumps get ignored").widest_gap, before.widest_gap);
    EXPECT_GT(after("I keep missing ledges").highest_ledge, before.highest_ledge);
  }
}

TEST(ItFeels, SearchFindsTheMainKeyOfEachFigureByTheComplaint) {
  for (const Complaint& complaint : complaints()) {
    for (const Complaint::Move& move : complaint.moves)
      EXPECT_THAT(keys_about(complaint.name), testing::Contains(move.trait->keys(shipped_tuning()).front()))
          << complaint.name << ", " << move.trait->figure.key;
  }
}

TEST(Traits, ComeWithinATickOfWhatIsAskedAndSetOnlyTheKeysThatTheyName) {
  using namespace traits;
  for (const auto& [preset, before] : every_preset()) {
    const double tick = 1.0 / before.tick_rate;
    const std::vector<std::tuple<const Trait*, double, double>> asked{
        {&jump_height, 80, 0},      {&short_hop, 0.8 * before.jump_height, 3},
        {&air_time, 0.6, tick},     {&air_time, 1.5, tick},
        {&fall_ratio, 1.5, 0.08},   {&time_to_top_speed, 0.25, tick},
        {&stopping_distance, 40, 1}};
    for (const auto& [trait, value, tolerance] : asked) {
      SCOPED_TRACE(testing::Message() << preset << ", " << trait->figure.key);
      Tuning after = trait->with(before, value);
      EXPECT_NEAR(trait->of(after), value, tolerance + 1e-9);
      for (const Tunable* key : trait->keys(after)) key->set(after, key->get(before));
      EXPECT_EQ(after, before);
    }
  }
}

TEST(Traits, StartFromAnyLegalPhysics) {
  Tuning tuning;
  tuning.jump_release = JumpRelease::none;
  tuning.run_friction = tuning.run_acceleration = 0;
  EXPECT_NEAR(traits::short_hop.of(traits::short_hop.with(tuning, 30)), 30, 1);
  EXPECT_TRUE(std::isinf(traits::time_to_top_speed.of(tuning)));
  tuning = traits::time_to_top_speed.with(tuning, 0.2);
  EXPECT_NEAR(traits::stopping_distance.of(traits::stopping_distance.with(tuning, 30)), 30, 1);
}

TEST(Traits, LeaveTheRunButtonAloneYetMoveAsTheRealPhysicsDoes) {
  const Tuning plumber = every_preset().at("plumber");
  const auto jump_from_a_walk = [&](const Tuning& tuning) {
    return measure_jump(Physics{tuning}, plumber.run_max_speed, {Button::right, Button::jump}).height;
  };
  EXPECT_NEAR(jump_from_a_walk(without_run_button(plumber)), jump_from_a_walk(plumber), 0.01);
  EXPECT_EQ(Physics{without_run_button(plumber)}.top_speed(), plumber.run_max_speed);
}

TEST(Features, SwitchOnAndOffInEveryPresetAndComeBackAsTheyWere) {
  for (const auto& [preset, saved] : every_preset()) {
    for (const Feature& feature : features()) {
      SCOPED_TRACE(testing::Message() << preset << ", " << feature.name);
      const Tuning off = feature.switched(saved, false, saved);
      const Tuning on = feature.switched(off, true, saved);
      EXPECT_FALSE(feature.is_on(off));
      EXPECT_TRUE(feature.is_on(on));
      EXPECT_TRUE(!feature.is_on(saved) || on == saved);
      EXPECT_TRUE(!on.sprint_enabled || on.sprint_max_speed > on.run_max_speed);
    }
  }
}

TEST(Needs, AKeyThatLacksOneChangesNothingInRandomPlay) {
  const Level level = shipped_level("playground").level;
  const auto path_of = [&](const Tuning& tuning) {
    const Physics physics{tuning};
    std::mt19937 dice{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
    State state = start_state(level, physics);
    std::vector<Vec2> path;
    for (int burst = 0; burst < 120; ++burst) {
      if (burst % 6 == 0) place(level, physics, state, {(burst * 1.8 + 2) * tile_size, 2 * tile_size});
      Buttons buttons;
      for (const Button button : {Button::left, Button::right, Button::down, Button::jump, Button::dash, Button::run}) {
        if (dice() % 3 == 0) buttons.add(button);
      }
      for (int tick = 0; tick < 25; ++tick) step(level, physics, state, buttons);
      path.push_back(state.player.position);
    }
    return path;
  };
  Tuning bare;
  bare.jump_release = JumpRelease::none;
  bare.run_air_control = bare.run_air_friction = bare.jump_apex_speed = 0;
  std::set<const Tunable*> tried;
  for (const Tuning& tuning : {Tuning{}, bare}) {
    const std::vector<Vec2> usual = path_of(tuning);
    for (const Tunable& key : tunables()) {
      if (key.unmet_need(tuning).empty()) continue;
      Tuning changed = tuning;
      key.set(changed, key.is_whole() ? 1 - key.get(tuning) : std::lerp(key.least, key.most, 0.3));
      EXPECT_TRUE(path_of(changed) == usual) << key.key;
      tried.insert(&key);
    }
  }
  EXPECT_GE(tried.size(), 25U);
}

} // namespace
} // namespace hangtime::test

// What the signs say, and where their bubbles go.
#include "formats/input_script.hpp"
#include "hangtime/step.hpp"
#include "hangtime/world.hpp"
#include "render/bubble.hpp"
#include "support/headless_game.hpp"
#include "support/shipped.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>

namespace hangtime::test {
namespace {

/// A body that stands on each floor within `area`.
std::vector<Box> landings_in(const Level& level, const Box& area) {
  std::vector<Box> landings;
  tiles_touching(area).for_each([&](int column, int row) {
    const World world{level};
    const Vec2 middle = tile_box(column, row).middle();
    const auto floor = world.at(middle).solid ? std::nullopt : world.cast_ray(middle, middle + Vec2{0, tile_size});
    if (floor) landings.push_back(Box{-10, -28, 10, 4}.moved(floor->point));
  });
  return landings;
}

/// Whether the thing that this word names is within `area`. Nothing if it names no thing.
std::optional<bool> is_shown(const std::string& word, const Level& level, const Box& area) {
  const std::map<std::string, std::string> tiles{{"climbs", "H"}, {"water", "~"},  {"pool", "~"}, {"planks", "="},
                                                 {"ice", "I"},    {"belts", "<>"}, {"pads", "B"}, {"spikes", "^"},
                                                 {"ramp", "/"},   {"hill", "/`"}};
  bool found = false;
  const auto note = [&](const auto& object, std::size_t) { found = found || overlap(reach_of(object), area); };
  if (word == "beetle") {
    World{level}.for_each<Walker>(area, note);
  } else if (word == "spring") {
    World{level}.for_each<Spring>(area, note);
  } else if (word == "updraught" || word == "headwind") {
    World{level}.for_each<Wind>(area, note);
  } else if (tiles.contains(word)) {
    tiles_touching(area).for_each([&](int column, int row) {
      found = found || tiles.at(word).find(static_cast<char>(level.tile(column, row))) != std::string::npos;
    });
  } else {
    return std::nullopt;
  }
  return found;
}

struct ShippedSigns : testing::TestWithParam<std::string>, HeadlessGame {
  const LevelFile file = shipped_level(GetParam());

  ShippedSigns() {
    launch(project_file("assets/levels/" + GetParam() + ".json"), catalogue.physics_file(), Screen::playing, {});
  }

  /// What is on the screen of a player who stands there.
  Box view_from(const Sign& sign) {
    game->gameplay().place(sign.feet);
    game->gameplay().presenter().cut();
    frame();
    game->gameplay().draw(true);
    return game->gameplay().presenter().draw_context().view.visible();
  }

  void expect_clear_of_the_player_and_landings(const Sign& sign) {
    SCOPED_TRACE(sign.text);
    const Box seen = view_from(sign);
    const Box bubble = game->gameplay().presenter().bubble().value();
    EXPECT_EQ(around(seen, bubble), seen);
    for (const Box& landing : landings_in(file.level, seen)) EXPECT_FALSE(overlap(bubble, landing));

    // Wherever the player can be while it shows.
    const Box area = reading_area(sign.feet);
    constexpr CellRange places{0, 0, 32, 18};
    places.for_each([&](int column, int row) {
      const Vec2 feet{area.left + area.width() * column / places.right, area.top + area.height() * row / places.bottom};
      const Box body = body_of(playthrough().physics(), feet);
      EXPECT_FALSE(World{file.level}.fits(body) && overlap(bubble, body));
    });
  }
};

TEST_P(ShippedSigns, HideNeitherThePlayerNorALandingOnAnyScreen) {
  for (const Sign& sign : file.art.signs) expect_clear_of_the_player_and_landings(sign);
  context->window.small_view = SDL_Point{280, 250};
  context->magnification = 0.75;
  game->handle(touch_button_event(Action::jump, false));
  for (const SDL_Point phone : {SDL_Point{390, 424}, SDL_Point{844, 340}}) {
    SCOPED_TRACE(phone.x);
    SDL_SetWindowSize(context->window.handle(), phone.x, phone.y);
    frame();
    for (const Sign& sign : file.art.signs) expect_clear_of_the_player_and_landings(sign);
  }
}

TEST_P(ShippedSigns, SpeakOfWhatIsInView) {
  for (const Sign& sign : file.art.signs) {
    const Box seen = view_from(sign);
    std::string word;
    for (const char letter : sign.text + ".") {
      if (std::isalpha(letter) != 0) {
        word += static_cast<char>(std::tolower(letter));
        continue;
      }
      EXPECT_NE(is_shown(word, file.level, seen), std::optional{false}) << word << " in " << sign.text;
      word.clear();
    }
  }
}

std::vector<std::string> levels_with_signs() {
  std::vector<std::string> names = shipped_file_names();
  std::erase_if(names, [](const std::string& name) { return shipped_level(name).art.signs.empty(); });
  return names;
}

INSTANTIATE_TEST_SUITE_P(, ShippedSigns, testing::ValuesIn(levels_with_signs()),
                         [](const auto& level) { return as_test_name(level.param); });

TEST(Signs, OfTheTwelveLevelsEachTeachAButton) {
  for (const std::string& name : shipped_level_names()) {
    if (std::isdigit(name.front()) == 0) continue;
    const LevelFile file = shipped_level(name);
    for (const Sign& sign : file.art.signs) EXPECT_THAT(sign.text, testing::HasSubstr("{")) << name;
  }
}

/// Where these buttons lead from the sign that begins so. It stops at a death or the goal.
State obeying(const std::string& name, std::string_view sign_begins, const std::string& script) {
  const LevelFile file = shipped_level(name);
  const Physics physics{shipped_tuning(file.overrides)};
  const auto sign = std::find_if(file.art.signs.begin(), file.art.signs.end(),
                                 [&](const Sign& it) { return it.text.starts_with(sign_begins); });
  State state = start_state(file.level, physics);
  state.lacking = {};
  place(file.level, physics, state, file.art.signs.at(sign - file.art.signs.begin()).feet);
  for (const Buttons buttons : ticks_of(read_script({"script", script}, physics.tuning().tick_rate))) {
    if (!state.player.dead && !state.finished) step(file.level, physics, state, buttons);
  }
  return state;
}

TEST(Signs, TheTapIsTaughtWhereHoldingTheButtonDoesNoHarm) {
  const auto after_two_presses = [](int ticks) {
    const std::string hop = "0.5s right\n" + std::to_string(ticks) + " right jump\n";
    return obeying("01-first-hops", "Tap", hop + "0.5s right\n" + hop + "2s right").player;
  };
  for (int ticks = 1; ticks < 60; ++ticks) EXPECT_FALSE(after_two_presses(ticks).dead) << ticks;
  // Taps pass under the rock, and a held jump ends up against it.
  for (const int ticks : {4, 10, 18}) EXPECT_GT(after_two_presses(ticks).position.x, 81 * tile_size) << ticks;
  EXPECT_LT(after_two_presses(50).position.x, 72 * tile_size);
}

TEST(Signs, TheLastJumpNeedsNoMoreThanItsSignSays) {
  EXPECT_TRUE(obeying("12-moon-tower", "Nothing left", "15s jump").finished);
  EXPECT_TRUE(obeying("12-moon-tower", "Nothing left", "0.4s jump left\n20s left").finished);
}

TEST(Bubble, GoesOverheadWhereTheGroundIsThinAndStaysInView) {
  const Level level = read_level({"planks", level_json({"", "", "", "", "", "", "", "", "..P",
                                                        "====================", "", "####################"})})
                          .level;
  const Vec2 sign = foot_of(tile_box(2, 8));
  const Box bubble = place_bubble(level, sign, {300, 60}, level.bounds());
  EXPECT_LT(bubble.bottom, reading_area(sign).top - 28);
  EXPECT_EQ(around(bubble, level.bounds()), level.bounds());
}

} // namespace
} // namespace hangtime::test

#include "hangtime/step.hpp"
#include "render/ground.hpp"
#include "render/hero.hpp"
#include "render/level_renderer.hpp"
#include "render/things.hpp"
#include "support/scene.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

#include <cstring>

namespace hangtime::test {
namespace {

TEST(Tiles, LeaveNoGapAtAnyCameraPositionOrWindowSize) {
  LevelPlan plan = LevelPlan::from_rows(repeated(30, std::string(40, '#')));
  plan.start = Vec2{};
  const Level level{plan};
  for (const auto& [width, height, zoom] : {std::tuple{333, 217, 1}, {401, 303, 2}, {515, 299, 3}}) {
    OffscreenCanvas picture{width, height, zoom};
    Sprites sprites{project_file("assets/art")};
    for (int tenths = 0; tenths < 20; ++tenths) {
      picture.canvas().fill(picture.canvas().area(), {255, 0, 255, 255});
      const View view{{40 + tenths * 0.1, 50 + tenths * 0.1}, zoom / 2.0, picture.canvas().area()};
      draw_ground({picture.canvas(), sprites, view}, sprites.theme_art(Theme::meadow), level);
      const auto* pixels = static_cast<const Uint32*>(picture.pixels().pixels);
      ASSERT_EQ(std::count(pixels, pixels + width * height, 0xFFFF00FFU), 0) << width << " wide, step " << tenths;
    }
  }
}

TEST(LevelRenderer, LeavesNothingOfTheLastFrameInAnyLevel) {
  constexpr SDL_Rect area{0, 0, 701, 403};
  OffscreenCanvas one{area.w, area.h, 2};
  OffscreenCanvas other{area.w, area.h, 2};
  for (const std::string& name : shipped_file_names()) {
    const auto file = std::make_shared<const LevelFile>(shipped_level(name));
    const Box bounds = file->level.bounds();
    const View view{{(bounds.right - area.w) * 0.4 + 0.3, bounds.bottom - area.h - 101}, 1, area};
    for (OffscreenCanvas* picture : {&one, &other}) {
      Sprites sprites{project_file("assets/art")};
      picture->canvas().fill(area, picture == &one ? SDL_Color{0, 255, 0, 255} : SDL_Color{255, 0, 255, 255});
      LevelRenderer{file}.draw({picture->canvas(), sprites, view, 1.3}, start_state(file->level, Physics{}));
    }
    EXPECT_EQ(std::memcmp(one.pixels().pixels, other.pixels().pixels, std::size_t{4} * area.w * area.h), 0) << name;
  }
}

TEST(Avalanche, ReachesWhatKillsWhereThePlayerIsAndHangsBackAbove) {
  constexpr SDL_Rect area{0, 0, 800, 600};
  constexpr int front = 500;
  OffscreenCanvas picture{area.w, area.h, 2};
  Sprites sprites{project_file("assets/art")};
  for (const Direction towards : {Direction::right, Direction::left}) {
    LevelPlan plan = LevelPlan::from_rows(repeated(20, std::string(25, '.')));
    plan.start = Vec2{};
    plan.objects.emplace_back(Chaser{{0, 0, area.w, area.h}, towards, 100, 100});
    const Level level{plan};
    State state;
    state.chaser = 0;
    state.chased = front;
    // How far the snow has come in that row, without the spray that flies ahead of it.
    const auto reach = [&](int y) {
      const Uint32* row = static_cast<const Uint32*>(picture.pixels().pixels) + y * area.w;
      int far = 0;
      while (far < area.w && row[towards == Direction::right ? far : area.w - far - 1] != 0xFF1A1428U) ++far;
      return far;
    };
    for (int feet = 400; feet < 520; feet += 7) {
      state.player.position = {towards == Direction::right ? front + 10.0 : area.w - front - 10.0, 1.0 * feet};
      picture.canvas().fill(area, colours::ink);
      draw_chaser({picture.canvas(), sprites, {{}, 1, area}, feet * 0.13}, level, state, Theme::peaks);
      const int nearest = std::max({reach(feet - 28), reach(feet - 14), reach(feet)});
      EXPECT_NEAR(nearest, front, 10) << feet;
      EXPECT_LT(reach(feet - 300), front - 100) << feet;
    }
  }
}

TEST(MoonTower, ShowsNoneOfTheTownFromItsUpperHalf) {
  constexpr SDL_Rect area{0, 0, 1280, 720};
  OffscreenCanvas picture{area.w, area.h, 2};
  Sprites sprites{project_file("assets/art")};
  LevelFile tower = shipped_level("12-moon-tower");
  LevelPlan air = LevelPlan::from_rows(repeated(tower.level.plan().rows, std::string(40, '.')));
  air.start = Vec2{};
  tower.level = Level{air};
  tower.art.signs.clear();
  const auto lit_windows = [&](double share_of_the_climb) {
    const View view{{0, (tower.level.bounds().bottom - area.h) * (1 - share_of_the_climb)}, 1, area};
    LevelRenderer{std::make_shared<const LevelFile>(tower)}.draw({picture.canvas(), sprites, view}, State{});
    const auto* pixels = static_cast<const Uint32*>(picture.pixels().pixels);
    return std::count(pixels, pixels + area.w * area.h, 0xFFFFD35CU);
  };
  EXPECT_GT(lit_windows(0), 100);
  EXPECT_EQ(lit_windows(0.5), 0);
}

TEST(Hero, IsDrawnWithTheFeetOnASlopeButNotDownALedge) {
  Scene scene{"......", "P./#..", "######"};
  scene.put({80, 38});
  ASSERT_TRUE(scene.player().grounded);
  EXPECT_EQ(drawn_feet(scene.level(), scene.physics().tuning(), scene.state()), (Vec2{80, 48}));
  scene.put({134, 32});
  EXPECT_EQ(drawn_feet(scene.level(), scene.physics().tuning(), scene.state()), (Vec2{134, 32}));
}

TEST(Font, HasAccentsInEitherSpellingAndABoxForOtherScripts) {
  const Font font{project_file("assets/art/font.png")};
  for (const char32_t letter : std::u32string_view{U"éÉñüßøłčő→◆"})
    EXPECT_NE(font.cell_of(letter), 0) << static_cast<int>(letter);
  EXPECT_EQ(font.width("Cafe\u0301"), font.width("Café"));
  EXPECT_EQ(font.cell_of(U'跳'), 0);
  EXPECT_GT(font.width("跳"), 0);
}

TEST(Font, WrapsAtSpacesAndBreaksAWordThatCannotFit) {
  const Font font{project_file("assets/art/font.png")};
  std::string_view text = "mind the gap";
  EXPECT_EQ(font.take_line(text, font.width("mind the g")), "mind the");
  EXPECT_EQ(font.take_line(text, 0), "g");
  EXPECT_EQ(text, "ap");
}

} // namespace
} // namespace hangtime::test

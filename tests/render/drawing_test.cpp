#include "hangtime/step.hpp"
#include "render/ground.hpp"
#include "render/hero.hpp"
#include "render/level_renderer.hpp"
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

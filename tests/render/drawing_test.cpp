#include "hangtime/step.hpp"
#include "render/ground.hpp"
#include "render/hero.hpp"
#include "render/scenery.hpp"
#include "support/scene.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

TEST(Tiles, LeaveNoGapAtAnyCameraPositionOrWindowSize) {
  LevelPlan plan = LevelPlan::from_rows(repeated(30, std::string(40, '#')));
  plan.start = Vec2{};
  const Level level{plan};
  for (const auto& [width, height, zoom] : {std::tuple{333, 217, 1}, {401, 303, 2}, {515, 299, 3}}) {
    Picture picture{width, height, zoom};
    Sprites sprites{project_file("assets/art")};
    for (int tenths = 0; tenths < 20; ++tenths) {
      picture.canvas().fill(picture.canvas().area(), {255, 0, 255, 255});
      const View view{{40 + tenths * 0.1, 50 + tenths * 0.1}, zoom / 2.0, picture.canvas().area()};
      draw_ground({picture.canvas(), sprites, view}, sprites.place(Theme::meadow), level);
      const auto* pixels = static_cast<const Uint32*>(picture.pixels().pixels);
      ASSERT_EQ(std::count(pixels, pixels + width * height, 0xFFFF00FFU), 0) << width << " wide, step " << tenths;
    }
  }
}

/// With a graphics card it is SDL that draws, so this also tests what a player with one sees.
TEST(Blitter, DrawsEveryLevelAsSdlDoesAndLeavesNothingOfTheLastFrame) {
  constexpr SDL_Rect area{0, 0, 701, 403};
  Picture ours{area.w, area.h, 2};
  Picture theirs{area.w, area.h, 2};
  Canvas through_sdl{theirs.canvas().renderer()};
  through_sdl.begin_frame(2);
  Sprites sprites{project_file("assets/art")};
  for (const std::string& name : shipped_level_names()) {
    const auto file = std::make_shared<const LevelFile>(shipped_level(name));
    const Box bounds = file->level.bounds();
    State state = start_state(file->level, Physics{});
    const View view{{(bounds.right - area.w) * 0.4 + 0.3, bounds.bottom - area.h - 101}, 1, area};
    state.player.position = view.visible().middle();
    state.player.facing = -1;
    for (Canvas* canvas : {&ours.canvas(), &through_sdl}) {
      canvas->fill(area, canvas == &through_sdl ? SDL_Color{0, 255, 0, 255} : SDL_Color{255, 0, 255, 255});
      const Brush brush{*canvas, sprites, view, 1.3};
      Scenery{file}.draw(brush, state);
      draw_hero(brush, file->level, Tuning{}, state, {.ghost = colours::faded(colours::frost, 0.45)});
      sprites.font.draw(*canvas, name, {-3, 10}, {colours::yellow});
    }
    const auto* one = static_cast<const Uint8*>(ours.pixels().pixels);
    const auto* other = static_cast<const Uint8*>(theirs.pixels().pixels);
    for (int byte = 0; byte < area.w * area.h * 4; ++byte) {
      if (std::abs(one[byte] - other[byte]) > 5)
        FAIL() << name << " at " << byte / 4 % area.w << "," << byte / 4 / area.w;
    }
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

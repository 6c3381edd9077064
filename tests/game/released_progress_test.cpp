// The levels have been redrawn since the first release, and its players keep what they won.
#include "support/headless_game.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::HasSubstr;

TEST(ReleasedProgress, StillShowsEveryLevelGemAndBonus) {
  HeadlessGame headless;
  std::filesystem::copy(project_file("assets/levels"), headless.folder / "assets/levels");
  std::filesystem::copy(project_file("assets/game.json"), headless.catalogue.game_file());
  std::filesystem::copy(project_file("tests/game/fixtures/progress-released.json"),
                        headless.folder / "user/progress.json");
  headless.start_at_title();
  EXPECT_EQ(headless.notices(), "");
  headless.game->screens().show(Screen::levels);

  const Menu& menu = headless.game->screens().menu();
  EXPECT_EQ(menu.text, "◆ 38");
  std::vector<std::string> won;
  for (const MenuItem& item : menu.items) {
    if (item.value.find("0:") == std::string::npos) continue;
    won.push_back(item.label + " " + item.value.substr(item.value.rfind(' ') + 1));
    EXPECT_TRUE(item.choose) << item.label;
  }
  EXPECT_THAT(won, testing::ElementsAre("01  First Hops ◆◆◆", "02  Rolling Hills ◆◆◆", "03  Red Scarf ◆◆◆",
                                        "04  Still Water ◆◆◆", "05  Toadstool Hop ◆◆◆", "06  Beetle Burrow ◆◆◆",
                                        "07  Thin Ice ◆◆◆◆", "08  Crosswind ◆◆◆", "09  Chimneys ◆◆◆",
                                        "10  Night Shift ◆◆◆", "11  Belt and Braces ◆◆◆", "12  The Moon Tower ◆◆◆◆",
                                        testing::EndsWith(" ◆◆"), testing::EndsWith(" ◆◆"), testing::EndsWith(" ◆◆")));
  EXPECT_THAT(menu.items.front().value, HasSubstr("✓ (0:39.32)"));
}

} // namespace
} // namespace hangtime::test

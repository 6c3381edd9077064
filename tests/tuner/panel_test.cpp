#include "tuner/level_watch.hpp"
#include "tuning_panel.hpp"

namespace hangtime::test {
namespace {

TEST_F(TuningPanel, TheGameStaysPlayableButTypingDoesNotMoveThePlayer) {
  tap(SDL_SCANCODE_SPACE);
  frames(60);
  EXPECT_EQ(count(Event::jump), 1);
  click(900, 112);
  for (const SDL_Scancode letter : {SDL_SCANCODE_SPACE, SDL_SCANCODE_D, SDL_SCANCODE_R, SDL_SCANCODE_T, SDL_SCANCODE_P})
    tap(letter);
  const Player before = player();
  frames(30);
  EXPECT_EQ(player(), before);
  EXPECT_EQ(count(Event::jump), 1);
  EXPECT_EQ(game->gameplay().files().preset(), "");
}

TEST_F(TuningPanel, CopiesToAndPastesFromTheSystemsClipboard) {
  click(900, 112);
  SDL_SetClipboardText("coyote");
  with_control(SDL_SCANCODE_V);
  with_control(SDL_SCANCODE_V);
  with_control(SDL_SCANCODE_A);
  with_control(SDL_SCANCODE_C);
  EXPECT_STREQ(Owned<char>{SDL_GetClipboardText()}.get(), "coyotecoyote");
}

TEST_F(TuningPanel, ASmallWindowIsFramedAsTheUsualOneAndTakesClicksWhereThingsAreDrawn) {
  const double usual_width = game->gameplay().presenter().draw_context().view.visible().width();
  SDL_SetWindowSize(context->window.handle(), 800, 600);
  frames(5);
  EXPECT_EQ(game->gameplay().presenter().draw_context().view.visible().width(), usual_width);
  click(1120 * 800 / 1280, 202 * 800 / 1280);
  EXPECT_GT(tuning().jump_height, 150);
}

TEST_F(TuningPanel, FreezesStepsSlowsAndResumesFromAnEarlierMoment) {
  tap(SDL_SCANCODE_F);
  const std::size_t frozen_at = playthrough().cursor();
  frames(10);
  tap(SDL_SCANCODE_PERIOD);
  EXPECT_EQ(playthrough().cursor(), frozen_at + 1);
  for (int press = 0; press < 4; ++press) tap(SDL_SCANCODE_COMMA);
  tap(SDL_SCANCODE_M);
  tap(SDL_SCANCODE_F);
  frames(2);
  EXPECT_EQ(playthrough().history().size(), frozen_at) << "three back, then two on at half speed";
}

TEST_F(TuningPanel, AClickInTheLevelPutsThePlayerThere) {
  tap(SDL_SCANCODE_F);
  frames(200); // Until the camera rests.
  const Vec2 point = game->gameplay().presenter().draw_context().view.to_level({100, 200});
  click(100, 200);
  EXPECT_NEAR(player().position.x, point.x, 0.01);
  EXPECT_NEAR(player().position.y, point.y + 14, 0.01);
}

TEST_F(TuningPanel, QuittingAsksOnlyIfThereAreUnsavedChanges) {
  move_the_height_slider();
  tap(SDL_SCANCODE_F1);
  game->handle(SDL_Event{.type = SDL_QUIT});
  frames(5);
  EXPECT_FALSE(game->is_over());
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(game->is_over());
  EXPECT_GT(tuning_of(read_physics(Source::read(folder / "physics.json")).settings).jump_height, 150);

  start(long_floor(), "{}", make_tuner);
  tap(SDL_SCANCODE_F1);
  game->handle(SDL_Event{.type = SDL_QUIT});
  EXPECT_TRUE(game->is_over());
}

TEST(LevelWatch, LevelsTurnRedOneAfterAnotherAsTheJumpShrinksAndBack) {
  HeadlessGame headless;
  headless.folder.write("assets/levels/01-low.json", level_json({".G", ".#", "P#", "##"}));
  headless.folder.write("assets/levels/02-high.json", level_json({".G", ".#", ".#", "P#", "##"}));
  headless.launch(headless.catalogue.levels().front(), headless.folder.write("physics.json", "{}"), Screen::playing,
                  {});
  LevelWatch watch{headless.game->gameplay(), 2'000};
  const auto marks_at = [&](double height) {
    headless.game->gameplay().files().set_panel({{find_tunable("jump.height"), height}});
    std::string marks;
    while (marks.size() < watch.entries().size()) {
      watch.update(0.001);
      marks.clear();
      for (const LevelWatch::Entry& entry : watch.entries())
        marks += !entry.answer ? "" : entry.answer->found() ? "+" : "-";
    }
    return marks;
  };
  EXPECT_EQ(marks_at(100), "++");
  EXPECT_EQ(marks_at(70), "+-");
  EXPECT_EQ(marks_at(40), "--");
  headless.folder.write("assets/levels/02-high.json", level_json({"PG", "##"}));
  EXPECT_EQ(marks_at(40), "-+");
  EXPECT_EQ(marks_at(100), "++");
}

TEST_F(TuningPanel, ALevelBrokenByASliderIsMendedFromItsBand) {
  start(level_json({"...G", "..##", "P.##", "####"}), "{}", make_tuner);
  tap(SDL_SCANCODE_F1);
  frames(5);
  click(1010, 202);
  ASSERT_LT(tuning().jump_height, 30);
  click_when_offered(792, 668);
  EXPECT_GE(tuning().jump_height, 64);
  EXPECT_LE(tuning().jump_height, 96);
}

TEST_F(TuningPanel, TheMapTabOffersAJumpThatGivesARouteAndWritesItBesideTheMap) {
  std::filesystem::copy(project_file("examples/tiled/tiles.png"), folder / "tiles.png");
  folder.write("map.hangtime.json", R"({"start": [0, 3], "goal": [3, 0]})");
  const auto map = folder.write("map.tmx", R"(<map width="4" height="5" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
    <layer name="ground" width="4" height="5">
    <data encoding="csv">0,0,0,0, 0,0,0,0, 0,0,1,1, 0,0,1,1, 1,1,1,1</data></layer></map>)");
  // Few ticks and instant turns leave few states, so each height that fails is soon ruled out.
  const char* physics = R"({"jump.height": 52, "tick_rate": 30, "run.acceleration": 50000,
                            "run.friction": 50000, "run.air_friction": 50000, "run.air_control": 1})";
  launch(map, folder.write("physics.json", physics), Screen::playing, make_tuner);
  tap(SDL_SCANCODE_F1);
  frames(5);
  click(1130, 20);
  click_when_offered(792, 84);
  ASSERT_GT(tuning().jump_height, 52);
  EXPECT_TRUE(solve(playthrough().level(), playthrough().physics()).found());
  EXPECT_EQ(open_level(Source::read(map))->overrides.at(find_tunable("jump.height")), tuning().jump_height);
  EXPECT_EQ(notices().find("reloaded"), std::string::npos) << "one click is one notice";
}

TEST_F(TuningPanel, TypingJustAfterAClickOnSaveAsIsNoHotkey) {
  point_at(1235, 54);
  button(SDL_MOUSEBUTTONDOWN);
  button(SDL_MOUSEBUTTONUP);
  for (int letters = 0; letters < 8; ++letters) {
    tap(SDL_SCANCODE_P);
    frame();
    ASSERT_EQ(game->gameplay().files().preset(), "") << letters;
  }
}

TEST_F(TuningPanel, DraggingTheApexSetsTheHeightInOneStepOfUndo) {
  frames(200);
  tap(SDL_SCANCODE_F);
  frames(200); // Until the camera rests.
  const SDL_Point apex = game->gameplay().presenter().draw_context().view.to_screen(player().position + Vec2{104, -96});
  point_at(apex.x, apex.y);
  button(SDL_MOUSEBUTTONDOWN);
  frames(2);
  for (const int higher : {10, 20, 40}) point_at(apex.x + 26, apex.y - higher);
  button(SDL_MOUSEBUTTONUP);
  frames(8);
  EXPECT_NEAR(tuning().jump_height, 136, 1);
  EXPECT_NEAR(tuning().jump_time_to_apex, 0.5, 0.015);
  SDL_Event undo = key_event(SDL_SCANCODE_Z, true, SDLK_z);
  undo.key.keysym.mod = KMOD_LCTRL;
  game->handle(undo);
  frames(2);
  EXPECT_EQ(tuning(), Tuning{});
}

TEST_F(TuningPanel, TheHandlesStayOnTheArcWhileTheCameraComesToRest) {
  key(SDL_SCANCODE_RIGHT, true);
  frames(200);
  key(SDL_SCANCODE_RIGHT, false);
  tap(SDL_SCANCODE_F);
  frames(200);
  const SDL_Point apex = game->gameplay().presenter().draw_context().view.to_screen(player().position + Vec2{104, -96});
  const int clear_of_the_arc = apex.y - 4;
  EXPECT_EQ(colour_at(apex.x, clear_of_the_arc), 0xf58b3c);
}

TEST_F(TuningPanel, InTheEditTabAClickPaintsAndQuittingAsksToSaveIt) {
  click(1085, 20);
  frames(200); // Until the camera rests.
  const CellRange cell =
      tiles_touching(point_box(game->gameplay().presenter().draw_context().view.to_level({100, 400})));
  const Player before = player();
  click(100, 400);
  EXPECT_EQ(playthrough().level().tile(cell.left, cell.top), Tile::solid);
  EXPECT_EQ(player().position, before.position);
  game->handle(SDL_Event{.type = SDL_QUIT});
  frames(5);
  EXPECT_FALSE(game->is_over());
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(game->is_over());
  EXPECT_EQ(read_level(Source::read(folder / "level.json")).level.tile(cell.left, cell.top), Tile::solid);
}

} // namespace
} // namespace hangtime::test

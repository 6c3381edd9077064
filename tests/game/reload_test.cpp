#include "formats/disk.hpp"
#include "formats/physics_writer.hpp"
#include "support/headless_game.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string with_height(int height) { return R"({"jump": {"height": )" + std::to_string(height) + "}}"; }

struct Reload : testing::Test, HeadlessGame {
  void SetUp() override {
    start();
    frames(200);
  }
  const fs::path physics = folder / "physics.json";
};

TEST_F(Reload, ASaveTakesEffectOnTheNextFrameAndSaysWhatChanged) {
  const Vec2 place = player().position;
  folder.write("physics.json", with_height(120));
  frame();
  EXPECT_EQ(tuning().jump_height, 120);
  EXPECT_EQ(player().position, place);
  EXPECT_EQ(notices(), "jump.height 96 → 120\n");
}

TEST_F(Reload, SavesByRenameApplyAndAGapKeepsTheOldValues) {
  for (const int height : {50, 60, 70}) {
    if (height == 60) {
      fs::remove(physics);
      frame();
      EXPECT_EQ(tuning().jump_height, 50);
    }
    fs::rename(folder.write("draft", with_height(height)), physics);
    frame();
    EXPECT_EQ(tuning().jump_height, height);
  }
  EXPECT_TRUE(context->notices.problems().empty());
}

TEST_F(Reload, AHalfWrittenFileUnderOneTimestampWaitsForTheRest) {
  const auto placement = fs::last_write_time(physics);
  const auto write = [&](const std::string& text) {
    fs::last_write_time(folder.write("physics.json", text), placement);
    frames(6);
  };
  write("");
  write(with_height(64).substr(0, 12));
  EXPECT_EQ(tuning().jump_height, 96);
  EXPECT_THAT(notices(), HasSubstr("physics.json:1:"));
  write(with_height(64));
  EXPECT_EQ(tuning().jump_height, 64);
  EXPECT_TRUE(context->notices.problems().empty());
  write(with_height(48));
  EXPECT_EQ(tuning().jump_height, 48) << "the same size and the same timestamp";
}

TEST_F(Reload, AnErrorStaysOnScreenUntilItIsMended) {
  folder.write("physics.json", "{\n  \"jump.height\": 1}");
  frames(1200);
  EXPECT_THAT(notices(), HasSubstr("physics.json:2:18: jump.height is 1; expected a number from 8 to 1000"));
  EXPECT_EQ(tuning().jump_height, 96);
}

TEST_F(Reload, FollowsASymbolicLinkToASavedOrANewTarget) {
  fs::remove(physics);
  fs::create_symlink(folder.write("one/real.json", with_height(50)), physics);
  frames(200);
  folder.write("one/real.json", with_height(60));
  frame();
  EXPECT_EQ(tuning().jump_height, 60);
  fs::remove_all(folder / "one");
  frames(10);
  EXPECT_THAT(notices(), HasSubstr("cannot open"));
  folder.write("one/real.json", with_height(70));
  frame();
  EXPECT_EQ(tuning().jump_height, 70);
}

TEST_F(Reload, AFolderDeletedAndRestoredKeepsTheOldValuesInBetween) {
  fs::create_directory(folder / "set");
  launch(folder.write("set/level.json", long_floor()), folder.write("set/physics.json", with_height(50)),
         Screen::playing, {});
  fs::remove_all(folder / "set");
  frames(200);
  EXPECT_EQ(tuning().jump_height, 50);
  EXPECT_THAT(notices(), HasSubstr("physics.json: cannot open it"));
  fs::create_directory(folder / "set");
  folder.write("set/level.json", long_floor(R"("name": "Back",)"));
  folder.write("set/physics.json", with_height(60));
  frame();
  EXPECT_EQ(tuning().jump_height, 60);
  EXPECT_EQ(playthrough().file()->name, "Back");
  EXPECT_TRUE(context->notices.problems().empty());
}

TEST_F(Reload, TheLastOfAThousandSavesWins) {
  for (int save = 1; save <= 1000; ++save) {
    folder.write("physics.json", with_height(100 + save % 700));
    if (save % 37 == 0) frame();
  }
  frame();
  EXPECT_EQ(tuning().jump_height, 400);
  EXPECT_LE(context->notices.notes().size(), 7U);
}

TEST_F(Reload, EveryKeyReloads) {
  for (const Tunable& tunable : tunables()) {
    const double value = tunable.built_in == tunable.most ? tunable.least : tunable.most;
    folder.write("physics.json", physics_text({{&tunable, value}}));
    frame();
    EXPECT_EQ(tunable.get(tuning()), value) << tunable.key;
  }
}

TEST_F(Reload, ThePresetKeyCyclesThroughAllAndNoneAndTheScreenNamesIt) {
  for (const std::string& name : catalogue.preset_names()) {
    tap(SDL_SCANCODE_P);
    frame();
    EXPECT_EQ(game->hud().physics_line(), "preset " + name);
  }
  tap(SDL_SCANCODE_P);
  frame();
  EXPECT_EQ(game->hud().physics_line(), "no preset");
  EXPECT_EQ(tuning(), Tuning{});
}

TEST_F(Reload, SaysWhatHidesAChangeAndReloadsThePresetToo) {
  game->gameplay().files().choose_preset("heavy");
  folder.write("physics.json", R"({"run.acceleration": 3000})");
  frame();
  EXPECT_EQ(notices(), "run.acceleration 3000 hidden by preset heavy\n");
  folder.write("config/presets/heavy.json", R"({"run.acceleration": 77})");
  frame();
  EXPECT_EQ(tuning().run_acceleration, 77);
}

TEST_F(Reload, AWallSavedOverThePlayerMovesThemOutAndABadLevelChangesNothing) {
  const double x = player().position.x;
  folder.write("level.json", level_json({"P", "", "", "", std::string(400, '#'), std::string(400, '#')}));
  frames(2);
  EXPECT_EQ(player().position, (Vec2{x, 4 * tile_size}));
  folder.write("level.json", level_json({"P?"}));
  frames(6);
  EXPECT_EQ(player().position, (Vec2{x, 4 * tile_size}));
  EXPECT_THAT(notices(), HasSubstr("unknown tile \"?\""));
}

TEST_F(Reload, APhysicsFileDroppedOnTheWindowIsUsedAndFollowedButOtherJsonIsNot) {
  const auto drop = [&](const fs::path& file) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(utf8_of(file).c_str());
    game->handle(event);
    frame();
  };
  drop(folder.write("théirs.json", R"({"jump.height": 55})"));
  EXPECT_EQ(tuning().jump_height, 55);
  drop(folder.write("package.json", R"({"private": true})"));
  EXPECT_THAT(notices(), HasSubstr("sets no physics key"));
  folder.write("théirs.json", R"({"jump.height": 66})");
  frame();
  EXPECT_EQ(tuning().jump_height, 66);
}

TEST_F(Reload, AMapDroppedOnTheWindowOpensAndFollowsItsTilesetAndTheFileBesideIt) {
  fs::copy(project_file("examples/tiled"), folder / "tiled");
  SDL_Event drop{.type = SDL_DROPFILE};
  drop.drop.file = SDL_strdup((folder / "tiled/starter.tmx").string().c_str());
  game->handle(drop);
  frames(200);
  game->draw();
  ASSERT_EQ(playthrough().level().tile(31, 19), Tile::ice);
  std::string tileset = read_bytes(folder / "tiled/tiles.tsx");
  folder.write("tiled/tiles.tsx", tileset.replace(tileset.find("\"ice"), 4, "\"ladder"));
  frame();
  EXPECT_EQ(playthrough().level().tile(31, 19), Tile::ladder);
  folder.write("tiled/starter.hangtime.json", R"({"physics": {"jump.height": 200}})");
  frame();
  EXPECT_EQ(tuning().jump_height, 200);
  fs::remove(folder / "tiled/tiles.png");
  frame();
  game->draw();
  EXPECT_THAT(notices(), HasSubstr("tiles.png is missing"));
}

TEST(Overrides, ALevelSetsItsOwnPhysicsAndSaysSoButSetStillWins) {
  HeadlessGame headless;
  headless.assignments = {{find_tunable("jump.height"), 50}};
  headless.start(long_floor(R"("physics": {"dash.enabled": true, "jump.height": 200},)"));
  EXPECT_TRUE(headless.tuning().dash_enabled);
  EXPECT_EQ(headless.tuning().jump_height, 50);
  EXPECT_EQ(headless.game->hud().physics_line(), "no preset  ·  this level sets dash on");
}

TEST(OwnCharacter, ReloadsOnASaveAndOutlivesABadOne) {
  HeadlessGame headless;
  headless.start();
  std::filesystem::copy(project_file("examples/hero/robot.png"), headless.folder / "hero.png");
  const std::string frames = R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}])";
  Context& context = *headless.context;
  context.hero.emplace(headless.folder.write("hero.json", frames + "}"), context.sprites, context.notices);
  headless.frames(5);
  EXPECT_EQ(context.sprites.own_hero.value().shown_for(Pose::run), Pose::idle);
  headless.folder.write("hero.json", frames + R"(, "meta": {"frameTags": [{"name": "run", "from": 0, "to": 0}]}})");
  headless.frames(5);
  EXPECT_EQ(context.sprites.own_hero.value().shown_for(Pose::run), Pose::run);
  headless.folder.write("hero.json", frames + R"(, "meta": {"size": {"w": 1, "h": 1}}})");
  headless.frames(60);
  EXPECT_NE(headless.notices().find("export both again"), std::string::npos);
  EXPECT_EQ(context.sprites.own_hero.value().shown_for(Pose::run), Pose::run);
}

} // namespace
} // namespace hangtime::test

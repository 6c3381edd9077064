#include "tuner/level_watch.hpp"
#include "tuner/tuning_panel.hpp"

namespace hangtime::test {
namespace {

TEST_F(TuningPanel, TheSquaresAreThoseOfTheOpenGameAndTheEditTabAddsToIt) {
  folder.write("assets/levels/01-ours.json", level_json({"PG", "##"}));
  for (const char* name : {"mine/a.json", "mine/b.json"}) folder.write(name, level_json({"PG", "##"}));
  folder.write("mine/room.json", level_json({"PG", "##"}, R"("physics": {"jump.height": 90},
               "dials": [{"key": "jump.height", "label": "Jump", "notches": [60, 90]}],)"));
  start_game(folder.write("mine/game.json", R"({"levels": ["b.json", "room.json", "a.json"]})"), make_tuner);
  LevelWatch watch{game->gameplay(), 2'000};
  const auto row = [&] {
    watch.update(0);
    std::string names;
    for (const LevelWatch::Entry& entry : watch.entries()) names += entry.file->name + "|";
    return names;
  };
  EXPECT_EQ(row(), "b|a|") << "a dial room needs no route";
  game->open_editor();
  frames(5);
  click(850, 54);
  EXPECT_EQ(row(), "b|a|Level 4|");
  EXPECT_EQ(playthrough().file()->name, "Level 4");
}

} // namespace
} // namespace hangtime::test

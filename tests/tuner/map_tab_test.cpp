#include "formats/disk.hpp"
#include "tuner/tuning_panel.hpp"

namespace hangtime::test {
namespace {

TEST_F(TuningPanel, UndoInTheMapTabPutsBackTheFileBesideTheMapOrItsAbsence) {
  std::filesystem::copy(project_file("examples/tiled/tiles.png"), folder / "tiles.png");
  const auto map = folder.write("map.tmx", R"(<map width="3" height="2" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
    <layer name="ground" width="3" height="2"><data encoding="csv">0,0,0, 1,1,1</data></layer></map>)");
  launch(map, folder / "physics.json", Screen::playing, make_tuner);
  tap(SDL_SCANCODE_F1);
  frames(5);
  click(1130, 20);
  frames(200); // Until the camera rests.
  const SDL_Point tile = game->gameplay().presenter().draw_context().view.to_screen(tile_box(0, 0).middle());
  click(tile.x, tile.y);
  click(830, 84); // "start here"
  const std::filesystem::path beside = folder / "map.hangtime.json";
  const std::string by_hand = read_bytes(beside) + "// mine";
  folder.write("map.hangtime.json", by_hand);
  with_control(SDL_SCANCODE_Z);
  EXPECT_FALSE(std::filesystem::exists(beside));
  with_control(SDL_SCANCODE_Y);
  EXPECT_EQ(read_bytes(beside), by_hand);
  EXPECT_EQ(playthrough().level().plan().start, foot_of(tile_box(0, 0)));
}

} // namespace
} // namespace hangtime::test

#include "formats/json.hpp"
#include "render/own_hero.hpp"
#include "support/project.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

struct Sheet : testing::Test {
  Scratch folder;
  Sheet() { std::filesystem::copy(project_file("examples/hero/robot.png"), folder / "hero.png"); }

  OwnHero load(const std::string& json) const {
    std::vector<std::filesystem::path> files;
    return OwnHero::load(folder.write("hero.json", json), files);
  }
  std::string refusal_of(const std::string& json) const {
    try {
      load(json);
    } catch (const FileError& error) {
      return error.what();
    }
    return "";
  }
};

constexpr const char* frame = R"({"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100})";

TEST_F(Sheet, PlaysTagsInTheFilesOrderAsAnArrayOrAHashAndFallsBackToTheNearest) {
  const std::string meta = R"("meta": {"image": "C:\\art\\hero.png", "frameTags": [{"name": "Idle", "from": 0, "to": 0},
    {"name": "Walk", "from": 1, "to": 3, "direction": "pingpong"}, {"name": "Jump", "from": 2, "to": 3}]})";
  for (const std::string& frames : {fmt::format("[{0}, {0}, {0}, {0}]", frame),
                                    fmt::format(R"({{"9": {0}, "10": {0}, "11": {0}, "12": {0}}})", frame)}) {
    const OwnHero hero = load(fmt::format(R"({{"frames": {}, {}}})", frames, meta));
    std::vector<std::size_t> played(5);
    for (int tenth = 0; tenth < 5; ++tenth) played[tenth] = hero.frame_at(Pose::run, tenth * 0.1 + 0.05);
    EXPECT_THAT(played, testing::ElementsAre(1, 2, 3, 2, 1));
    EXPECT_EQ(hero.frame_at(Pose::rise, 9), 3U) << "a jump rests on its last frame";
    EXPECT_EQ(hero.shown_for(Pose::sprint), Pose::run);
    EXPECT_EQ(hero.shown_for(Pose::wall_slide), Pose::rise);
    EXPECT_EQ(hero.shown_for(Pose::crawl), Pose::idle);
  }
}

TEST_F(Sheet, MayHaveItsNumbersInQuotes) {
  EXPECT_EQ(refusal_of(R"({"frames": [{"frame": {"x": "0", "y": "0", "w": "16", "h": "16"}, "duration": "100"}],
                           "meta": {"frameTags": [{"name": "Idle", "from": "0", "to": "0"}]}})"),
            "");
  EXPECT_THAT(refusal_of(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": "16px", "h": 16}}]})"),
              testing::HasSubstr(R"("w" is "16px"; expected a number)"));
}

TEST_F(Sheet, OfTheWrongSizeIsAMessage) {
  EXPECT_THAT(refusal_of(R"({"frames": [{"frame": {"x": 9000, "y": 0, "w": 16, "h": 16}}]})"),
              testing::HasSubstr("hero.json:1:13"));
  EXPECT_THAT(refusal_of(R"({"tiles": []})"), testing::HasSubstr("Export Sprite Sheet"));
}

TEST(OwnHero, StandsOnTheSolesWhateverIsEmptyBelowIt) {
  std::vector<std::filesystem::path> files;
  const OwnHero hero = OwnHero::load(project_file("examples/hero/robot.json"), files);
  OffscreenCanvas picture{100, 100, 2};
  picture.canvas().fill(picture.canvas().area(), {255, 0, 255, 255});
  hero.draw(picture.canvas(), Pose::idle, 0, {50, 80}, 28, {1, 1}, {});
  const auto row_is_empty = [&](std::ptrdiff_t row) {
    const auto* pixels = static_cast<const Uint32*>(picture.pixels().pixels) + row * 100;
    return std::count(pixels, pixels + 100, 0xFFFF00FFU) == 100;
  };
  EXPECT_FALSE(row_is_empty(79));
  EXPECT_TRUE(row_is_empty(80));
}

} // namespace
} // namespace hangtime::test

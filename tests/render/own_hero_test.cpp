#include "formats/json.hpp"
#include "formats/physics_file.hpp"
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

/// Cels of 4 by 4: a red body with a green nose on its right, the same with a blue nose on its left, and a white hat.
struct Export : testing::Test {
  Scratch folder;
  /// One for the whole test, since a hero keeps its texture.
  OffscreenCanvas picture{4, 4, 1};
  Export() {
    OffscreenCanvas sheet{12, 4, 1};
    for (const int x : {1, 5}) sheet.canvas().fill({x, 1, 2, 3}, {255, 0, 0, 255});
    sheet.canvas().fill({3, 1, 1, 1}, {0, 255, 0, 255});
    sheet.canvas().fill({4, 1, 1, 1}, {0, 0, 255, 255});
    sheet.canvas().fill({9, 0, 2, 1}, {255, 255, 255, 255});
    sheet.save_png(folder / "sheet.png");
  }

  using Entries = std::vector<std::pair<std::string, int>>;
  static std::string tag(const std::string& name, int from, int to, const std::string& direction = "forward") {
    return fmt::format(R"({{"name": "{}", "from": {}, "to": {}, "direction": "{}"}},)", name, from, to, direction);
  }
  /// Each entry is a name, and which of the three cels it shows.
  [[nodiscard]] OwnHero load(const Entries& entries, const std::string& tags, const char* file = "hero.json") const {
    std::string frames;
    for (const auto& [name, cel] : entries)
      frames += fmt::format(R"("{}": {{"frame": {{"x": {}, "y": 0, "w": 4, "h": 4}}}},)", name, 4 * cel);
    const std::string json =
        fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "sheet.png", "frameTags": [{}]}}}})", frames, tags);
    std::vector<std::filesystem::path> files;
    return OwnHero::load(folder.write(file, json), files);
  }
  [[nodiscard]] std::string refusal_of(const Entries& entries, const std::string& tags) const {
    try {
      static_cast<void>(load(entries, tags));
    } catch (const FileError& error) {
      return error.what();
    }
    return "";
  }
  /// The top two rows of what is drawn, with a letter for each colour.
  std::string look_of(const OwnHero& hero, Pose pose, bool faces_left) {
    picture.canvas().fill(picture.canvas().area(), {0, 0, 0, 255});
    hero.draw(picture.canvas(), pose, 0, {2, 4}, {1, 1}, {.mirrored = faces_left});
    const std::map<Uint32, char> letters{{0, '.'}, {0xFF0000, 'r'}, {0xFF00, 'g'}, {0xFF, 'b'}, {0xFFFFFF, 'w'}};
    std::string look;
    for (int at = 0; at < 8; ++at)
      look += letters.at(static_cast<const Uint32*>(picture.pixels().pixels)[at] & 0xFFFFFFU);
    return look.insert(4, " ");
  }
  static std::vector<std::size_t> played(const OwnHero& hero, Pose pose) {
    return {hero.frame_at(pose, 0.05), hero.frame_at(pose, 0.15), hero.frame_at(pose, 0.25)};
  }
};

TEST_F(Export, EachSideShowsItsOwnFramesAndALoneSideIsMirrored) {
  for (const auto& [left, right] : {std::pair{"run-left", "run-right"}, {"RunLeft", "RunRight"}, {"run_l", "run"}}) {
    const OwnHero both = load({{"a", 1}, {"b", 0}}, tag(left, 0, 0) + tag(right, 1, 1));
    EXPECT_EQ(look_of(both, Pose::run, false), ".... .rrg") << left;
    EXPECT_EQ(look_of(both, Pose::run, true), ".... brr.") << left;
    EXPECT_EQ(look_of(load({{"a", 1}}, tag(left, 0, 0)), Pose::run, false), ".... .rrb") << left;
  }
}

TEST_F(Export, AFileWithLeftInItsNameFacesLeft) {
  EXPECT_EQ(look_of(load({{"a", 1}}, "", "hero-left.json"), Pose::idle, false), ".... .rrb");
  EXPECT_EQ(look_of(load({{"a", 1}}, tag("idle", 0, 0), "hero_left.json"), Pose::idle, true), ".... brr.");
  EXPECT_EQ(look_of(load({{"a", 0}}, "", "lefty.json"), Pose::idle, false), ".... .rrg");
}

TEST_F(Export, SplitLayersAreDrawnTogether) {
  const OwnHero hero =
      load({{"hero (Body) 0.aseprite", 0}, {"hero (Body) 1.aseprite", 0}, {"hero (Hat #2) 1.aseprite", 2}},
           tag("idle", 0, 0) + tag("run", 1, 1));
  EXPECT_EQ(look_of(hero, Pose::idle, false), ".... .rrg");
  EXPECT_EQ(look_of(hero, Pose::run, false), ".ww. .rrg");
}

TEST_F(Export, SplitTagsAndSeveralFilesGoByTheFramesNames) {
  const OwnHero split = load({{"hero #idle.ase", 0}, {"hero #run 0.ase", 0}, {"hero #run 1.ase", 0}},
                             tag("idle", 3, 3) + tag("run", 7, 8, "reverse"));
  EXPECT_THAT(played(split, Pose::run), testing::ElementsAre(2, 1, 2));
  const Entries files{{"idle.aseprite", 0}, {"run 0.aseprite", 0}, {"run 1.aseprite", 0}};
  EXPECT_THAT(played(load(files, ""), Pose::run), testing::ElementsAre(1, 2, 1));
  EXPECT_THAT(refusal_of(files, tag("loop", 0, 1)), testing::HasSubstr("tick Split Tags"));
}

TEST_F(Export, IgnoreEmptyShiftsNoTagOrIsNamed) {
  const std::string tags = tag("idle", 0, 1) + tag("run", 2, 3) + tag("jump", 4, 4);
  const OwnHero hero = load({{"hero 0.aseprite", 0}, {"hero 2.aseprite", 0}, {"hero 3.aseprite", 0}}, tags);
  EXPECT_THAT(played(hero, Pose::idle), testing::ElementsAre(0, 0, 0));
  EXPECT_THAT(played(hero, Pose::run), testing::ElementsAre(1, 2, 1));
  EXPECT_EQ(hero.shown_for(Pose::rise), Pose::idle);
  EXPECT_THAT(refusal_of({{"a", 0}, {"b", 0}, {"c", 0}}, tags), testing::HasSubstr("Ignore Empty unticked"));
}

TEST_F(Export, NamesThatCountFromOneOrAreAnotherToolsShiftNothing) {
  for (const char* pattern : {"hero {}.aseprite", "hero_{}.aseprite", "hero {}.png"}) {
    const auto name = [&](int number) { return fmt::format(fmt::runtime(pattern), number); };
    const OwnHero hero = load({{name(1), 0}, {name(2), 0}, {name(3), 0}}, tag("idle", 0, 0) + tag("run", 1, 2));
    EXPECT_THAT(played(hero, Pose::run), testing::ElementsAre(1, 2, 1)) << pattern;
  }
}

TEST(OwnHero, HasTheGamesPixelsOnlyIfThePhysicsGivesATileSize) {
  const auto size_in = [](const char* json) { return pixel_size_in(read_physics({"p.json", json}).notation); };
  EXPECT_EQ(size_in(R"({"units": {"tile_size": 8}})"), 4);
  EXPECT_EQ(size_in(R"({"units.tile_size": 32})"), 1);
  EXPECT_EQ(size_in(R"({"units": {"frame_rate": 30}})"), std::nullopt);
}

TEST(OwnHero, StandsOnTheSolesWhateverIsEmptyBelowIt) {
  std::vector<std::filesystem::path> files;
  const OwnHero hero = OwnHero::load(project_file("examples/hero/robot.json"), files);
  OffscreenCanvas picture{100, 100, 2};
  picture.canvas().fill(picture.canvas().area(), {255, 0, 255, 255});
  hero.draw(picture.canvas(), Pose::idle, 0, {50, 80}, Vec2{1, 1} * hero.scale_to_fit(28), {});
  const auto row_is_empty = [&](std::ptrdiff_t row) {
    const auto* pixels = static_cast<const Uint32*>(picture.pixels().pixels) + row * 100;
    return std::count(pixels, pixels + 100, 0xFFFF00FFU) == 100;
  };
  EXPECT_FALSE(row_is_empty(79));
  EXPECT_TRUE(row_is_empty(80));
}

} // namespace
} // namespace hangtime::test

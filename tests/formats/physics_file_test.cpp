#include "formats/reading.hpp"

#include "support/project.hpp"

#include <fmt/format.h>

namespace hangtime::test {
namespace {

TEST(PhysicsFile, AKeyMayBeNestedOrFlatInAnyCase) {
  for (const char* text : {R"({"jump": {"height": 100}})", R"({"jump.height": 100})", R"({"Jump": {"HEIGHT": 100}})",
                           R"({"version": 1, "jump.height": 100})"}) {
    const PhysicsFile file = physics_from(text);
    EXPECT_EQ(file.settings, settings({{"jump.height", 100}})) << text;
    EXPECT_TRUE(file.warnings.empty()) << text;
  }
}

TEST(PhysicsFile, AValueMeansTheSameInAFileAndInAnAssignment) {
  const std::vector<std::tuple<std::string, std::string, double>> values{
      {"jump.height", "96", 96},
      {"jump.height", "3 tiles", 96},
      {"jump.height", " 1.5TILES ", 48},
      {"jump.height", "1 tile", 32},
      {"jump.height", "96 px", 96},
      {"run.max_speed", "9 tiles/s", 288},
      {"run.friction", "10 tiles/s^2", 320},
      {"jump.coyote_time", "100 ms", 0.1},
      {"jump.time_to_apex", "0.5s", 0.5},
      {"tick_rate", "60 Hz", 60},
      {"jump.release", "Gravity", 1},
      {"dash.enabled", "TRUE", 1},
      {"jump.exact", "false", 0},
  };
  for (const auto& [key, text, value] : values) {
    SCOPED_TRACE(text);
    const Settings expected = settings({{key, value}});
    EXPECT_EQ(physics_from(fmt::format(R"({{"{}": "{}"}})", key, text)).settings, expected);
    EXPECT_EQ(parse_assignments(std::array{fmt::format("{}={}", key, text)}), expected);
    EXPECT_EQ(parse_assignments(std::array{fmt::format(" {} = \"{}\"", key, text)}), expected);
  }
}

TEST(PhysicsFile, EveryNumberTakesBothEndsOfItsRangeAndNothingBeyond) {
  for (const Tunable& tunable : tunables()) {
    if (tunable.unit == Unit::on_off || tunable.unit == Unit::choice) continue;
    const auto read = [&](double value) { return physics_from(fmt::format(R"({{"{}": {}}})", tunable.key, value)); };
    for (const double end : {tunable.least, tunable.most}) EXPECT_EQ(read(end).settings.at(&tunable), end);
    for (const double beyond : {tunable.least - 0.001, tunable.most + 1})
      EXPECT_THAT(refusal_of([&] { read(beyond); }), HasSubstr(fmt::format("{} is {};", tunable.key, beyond)));
  }
}

TEST(PhysicsFile, ABadValueNamesTheKeyWhatWasFoundAndWhatWouldBeRight) {
  expect_each(Reader::physics,
              {
                  {R"({"jump": {"height": @2000}})", "jump.height is 2000; expected a number from 8 to 1000 px"},
                  {R"({"jump.height": @3})", "or text like \"3 tiles\""},
                  {R"({"jump.height": @"3 tiels"})", "or text like \"3 tiles\""},
                  {R"({"jump.height": @"40 tiles"})", "is \"40 tiles\" (1280 px); expected"},
                  {R"({"jump.height": @"1,5 tiles"})", "decimal comma"},
                  {R"({"jump.height": @null})", "jump.height is null"},
                  {R"({"jump.height": @[96]})", "jump.height is a list"},
                  {R"({"jump.height": @"nan"})", "expected a number"},
                  {R"({"run.max_speed": @"9 tiles"})", "or text like \"9 tiles/s\""},
                  {R"({"run.air_control": @"50%"})", "50% is 0.5"},
                  {R"({"jump.coyote_time": @100})", "or text like \"100 ms\""},
                  {R"({"tick_rate": @60.5})", "a whole number from 30 to 1000"},
                  {R"({"jump.exact": @1})", "expected true or false"},
                  {R"({"jump.release": @"gravty"})", "expected cut, gravity, none or limit"},
                  {R"({"jump": @96})", "\"jump\" is 96; expected an object"},
                  {R"({"jump": {"height": 96}, @"jump.height": 97})", "jump.height is repeated"},
                  {R"({"tick_rate": 60, @"TICK_RATE": 60})", "tick_rate is repeated"},
                  {R"({"version": @2})", "from a newer hangtime"},
                  {R"(@{"tiles": ["P"]})", "this is a level"},
              });
}

TEST(PhysicsFile, AnUnknownKeyIsAWarningThatSuggestsARealOne) {
  expect_each(Reader::physics,
              {
                  {R"({"jump": {@"hieght": 96}})", "did you mean \"jump.height\"?"},
                  {R"({"jump": {@"timeToApex": 0.3}})", "did you mean \"jump.time_to_apex\"?"},
                  {R"({"jmup": {@"height": 96}})", "did you mean \"jump.height\"?"},
                  {R"({"run": {@"coyote_time": 0.1}})", "did you mean \"jump.coyote_time\"?"},
                  {R"({"jump": {"run": {@"friction": 9}}})", "did you mean \"run.friction\"?"},
                  {R"({@"height": 96})",
                   R"(did you mean "player.height" or "jump.height" or "crouch.height" or "stomp.height"?)"},
                  {R"({@"gravity": 1200})", R"(or "jump.gravity" and "jump.launch_speed")"},
                  {R"({@"colour": "red"})", "`hangtime keys` lists them"},
              },
              Problem::Severity::warning);
}

TEST(PhysicsFile, TheKeysBesideAnUnknownOneStillCount) {
  EXPECT_EQ(physics_from(R"({"jump": {"hieght": 50, "exact": false}})").settings, settings({{"jump.exact", 0}}));
}

TEST(PhysicsFile, OneReadingNamesEveryBadValue) {
  const Problems problems = problems_in(Reader::physics, "{\n\"tick_rate\": 1,\n\"x\": 1,\n\"jump.height\": 1}");
  ASSERT_EQ(problems.size(), 3U);
  for (int index = 0; index < 3; ++index) EXPECT_EQ(problems[index].line, index + 2);
}

TEST(PhysicsFile, IsToldFromALevelByItsContent) {
  const std::vector<std::pair<std::string, bool>> files{
      {R"({"tiles": []})", true}, {R"({"tile": ["P"]})", true}, {"{}", false}, {R"({"Jump": ["high"]})", false}};
  for (const auto& [text, is_level] : files) {
    JsonDocument document{Source{"f", text}};
    EXPECT_EQ(looks_like_level(document.root()), is_level) << text;
  }
}

TEST(Assignment, AMistakeSaysWhatWouldBeRight) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"jump.height", "expected KEY=VALUE"},
      {"jump.hieght=96", "did you mean \"jump.height\"?"},
      {"jump.height=", "expected a number from 8 to 1000 px"},
      {"jump.time_to_apex=0,4", "decimal comma"},
      {"run.friction=+-0", "expected a number"},
  };
  for (const auto& mistake : mistakes)
    EXPECT_THAT([&] { parse_assignments(std::array{std::string(mistake.first)}); },
                testing::ThrowsMessage<std::invalid_argument>(HasSubstr(mistake.second)));
}

TEST(PhysicsFile, NotesWhatIsLegalButMaySurprise) {
  expect_each(Reader::physics,
              {{R"({"jump": {"release": "none", @"hold_time": 0.2}})", "letting go still ends jump.hold_time"},
               {R"({"tick_rate": 60, "units.tile_size": 16, "jump": {"gravity": 900, @"launch_speed": 290}})",
                "a launch of 290 into 297.5 at 60 ticks a second; set it to false to keep 290"}},
              Problem::Severity::note);
  const PhysicsFile kept = physics_from(R"({"jump": {"gravity": 900, "launch_speed": 290, "exact": false}})");
  EXPECT_EQ(kept.warnings, Problems{});
  EXPECT_DOUBLE_EQ(Physics{tuning_of(kept.settings)}.launch_speed(), 290);
  EXPECT_EQ(physics_from(R"({"jump": {"release": "none", "hold_time": 0}})").warnings, Problems{});
}

TEST(ShippedPhysics, ListsEveryTunable) {
  const PhysicsFile file = read_physics(Source::read(project_file("config/physics.json")));
  EXPECT_TRUE(file.warnings.empty()) << FileError{file.warnings}.what();
  for (const Tunable& tunable : tunables()) EXPECT_TRUE(file.settings.contains(&tunable)) << tunable.key;
}

TEST(ShippedPhysics, EveryPresetReadsWithNoWarning) {
  int presets = 0;
  for (const auto& entry : std::filesystem::directory_iterator{project_file("config/presets")}) {
    if (entry.path().extension() != ".json") continue;
    const PhysicsFile file = read_physics(Source::read(entry.path()));
    // The classics give a launch speed, which `jump.exact` corrects.
    for (const Problem& remark : file.warnings) EXPECT_THAT(remark.text(), HasSubstr("note: jump.exact"));
    ++presets;
  }
  EXPECT_GE(presets, 5);
}

TEST(PhysicsFile, SchemaAndCommentKeysAreWelcomeAnywhereAndMayRepeat) {
  const std::string text = R"({"$schema": "a", "_comment": ["two", "lines"], "_comment": {"x": 1}, "run._comment": 2,
                               "jump": {"_comment": "high", "height": 100, "_Comment": "higher"}})";
  const PhysicsFile file = read_physics(Source{"physics.json", text});
  EXPECT_EQ(file.settings, (Settings{{find_tunable("jump.height"), 100}}));
  EXPECT_EQ(file.warnings, Problems{});
  JsonDocument document{Source{"physics.json", text}};
  EXPECT_FALSE(looks_like_level(document.root()));
}

} // namespace
} // namespace hangtime::test

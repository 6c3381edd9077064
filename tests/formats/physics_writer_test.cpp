#include "formats/reading.hpp"

#include "formats/physics_writer.hpp"
#include "formats/quantity.hpp"
#include "support/project.hpp"

#include <fmt/format.h>

#include <cmath>
#include <random>

namespace hangtime::test {
namespace {

struct Save {
  std::string before;
  std::string after;
};

void expect_saves(const Settings& changes, const std::vector<Save>& saves) {
  for (const Save& save : saves) EXPECT_EQ(with_settings(Source{"f", save.before}, changes), save.after);
}

TEST(WithSettings, ChangesTheValueAndNotAByteBeside) {
  expect_saves(settings({{"jump.height", 112}}),
               {
                   {"// top\n{\"run.friction\": 1.0e3, \"jump\": {\"height\":96 /* 96 */,},} // end",
                    "// top\n{\"run.friction\": 1.0e3, \"jump\": {\"height\":112 /* 96 */,},} // end"},
                   {"{\r\n\t\"Jump.Height\" : 96\r\n}\r\n", "{\r\n\t\"Jump.Height\" : 112\r\n}\r\n"},
                   {"{// \"jump.height\": 50,\n\"player\": {\"height\": 96}, \"jump.height\": 96, \"mine\": 1}",
                    "{// \"jump.height\": 50,\n\"player\": {\"height\": 96}, \"jump.height\": 112, \"mine\": 1}"},
               });
}

TEST(WithSettings, KeepsTheEncoding) {
  const auto wide = [](std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : text) bytes += {letter, '\0'};
    return bytes;
  };
  expect_saves(settings({{"tick_rate", 240}}),
               {
                   {"\uFEFF/* é */ {\"tick_rate\": 60}", "\uFEFF/* é */ {\"tick_rate\": 240}"},
                   {"/* \xE9\x80 */ {\"tick_rate\": 60}", "/* \xE9\x80 */ {\"tick_rate\": 240}"},
                   {"\uFEFF/* \xE9\x80 */ {\"tick_rate\": 60}", "\uFEFF/* \xE9\x80 */ {\"tick_rate\": 240}"},
                   {wide("{\"tick_rate\": 60}"), wide("{\"tick_rate\": 240}")},
               });
}

TEST(WithSettings, KeepsTheUnitThatAValueWasSpeltIn) {
  expect_saves(settings({{"jump.height", 112}, {"run.max_speed", 320}, {"dash.cooldown", 1.001}}),
               {{R"({"jump.height": "3 tiles", "run.max_speed": "9tiles/s", "dash.cooldown": "100 ms"})",
                 R"({"jump.height": "3.5 tiles", "run.max_speed": "10tiles/s", "dash.cooldown": "1001 ms"})"}});
}

TEST(WithSettings, WritesSwitchesAndChoicesAsWords) {
  expect_saves(
      settings({{"jump.exact", 0}, {"jump.release", 2}}),
      {{R"({"jump": {"exact": true, "release": "cut"}})", R"({"jump": {"exact": false, "release": "none"}})"}});
}

TEST(WithSettings, AddsAMissingKeyInTheStyleOfItsNeighbours) {
  expect_saves(
      settings({{"jump.height", 112}}),
      {
          {"{}", R"({"jump.height": 112})"},
          {"{\n}\n", "{\n  \"jump.height\": 112\n}\n"},
          {R"({ "jump": { "exact": true } })", R"({ "jump": { "exact": true, "height": 112 } })"},
          {"{\n    \"tick_rate\": 60 // slow\n}", "{\n    \"tick_rate\": 60, // slow\n    \"jump.height\": 112\n}"},
          {"{\r\n\t\"jump\": {\r\n\t\t\"exact\": true,\r\n\t},\r\n}",
           "{\r\n\t\"jump\": {\r\n\t\t\"exact\": true,\r\n\t\t\"height\": 112,\r\n\t},\r\n}"},
      });
}

TEST(WithSettings, InALevelWritesToItsPhysics) {
  expect_saves(settings({{"jump.height", 112}, {"dash.enabled", 1}}),
               {
                   {"{\n  \"tiles\": [\"P//\"]\n}",
                    "{\n  \"tiles\": [\"P//\"],\n  \"physics\": {\"jump.height\": 112, \"dash.enabled\": true}\n}"},
                   {R"({"physics": {"dash": {"enabled": false}}, "tiles": ["P"]})",
                    R"({"physics": {"dash": {"enabled": true}, "jump.height": 112}, "tiles": ["P"]})"},
               });
}

TEST(WithSettings, RefusesAFileThatDoesNotParse) {
  EXPECT_THAT(refusal_of([] {
                with_settings(Source{"f", "{\"jump\": "}, settings({{"tick_rate", 60}}));
              }),
              HasSubstr("f:1:9: the file ends too early"));
}

Settings random_settings(std::mt19937& random, int count) {
  Settings chosen;
  while (count-- > 0) {
    const Tunable& tunable = tunables()[random() % tunables().size()];
    const double value = std::uniform_real_distribution{tunable.least, tunable.most}(random);
    chosen[&tunable] = tunable.is_whole() ? std::round(value) : value;
  }
  return chosen;
}

/// An object that sets these, with blanks and comments strewn between its tokens.
std::string untidy_text(std::mt19937& random, const Settings& values) {
  const auto gap = [&] {
    return std::array{"", " ", "\n", "\r\n\t", "\r", " // a, \"b\": }\n", "/* }, */", "\u00A0"}[random() % 8];
  };
  std::string text = fmt::format("{{{}", gap());
  std::string_view nested;
  std::size_t left = values.size();
  for (const auto& [tunable, value] : values) {
    const std::size_t dot = tunable->key.find('.');
    const bool nest = dot != std::string_view::npos && tunable->key.substr(0, dot) != nested && random() % 2 == 0;
    if (nest) text += fmt::format("\"{}\":{}{{", nested = tunable->key.substr(0, dot), gap());
    text += fmt::format(
        "\"{}\"{}:{}{}{}", tunable->key.substr(nest ? dot + 1 : 0), gap(), gap(),
        value_json(*tunable, value, spelling_of(random() % 2 == 0 ? "1 tiles" : "1 ms", Expected::of(*tunable))),
        gap());
    text += fmt::format("{}{}{}", nest ? "}" : "", --left > 0 || random() % 2 == 0 ? "," : "", gap());
  }
  return text + "}";
}

/// True if `part` is `whole` with some characters left out.
bool lies_within(std::string_view part, std::string_view whole) {
  for (const char character : whole) part.remove_prefix(part.starts_with(character) ? 1 : 0);
  return part.empty();
}

TEST(WithSettings, AnyChangeToAnyFileReadsBackWithNothingElseChanged) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random{seed};
    const bool in_level = seed % 3 == 0;
    Settings expected = random_settings(random, static_cast<int>(seed % 25));
    const std::string object = untidy_text(random, expected);
    const std::string before = in_level ? R"({"tiles": ["P"], "physics": )" + object + "}" : object;
    const Settings changes = random_settings(random, 5);

    // What must survive: all of the file but the old values of the changed keys.
    std::string kept = before;
    JsonDocument document{Source{"f", before}};
    for_each_setting(in_level ? document.root()["physics"] : document.root(),
                     [&](const Tunable& tunable, const Json& old) {
                       if (changes.contains(&tunable))
                         kept.replace(old.offset(), old.spelling().size(), old.spelling().size(), '@');
                     });
    std::erase(kept, '@');
    for (const auto& [tunable, value] : changes) expected[tunable] = value;

    const std::string after = with_settings(Source{"f", before}, changes);
    SCOPED_TRACE(fmt::format("{}\nbecame\n{}", before, after));
    ASSERT_EQ(in_level ? level_from(after).overrides : physics_from(after).settings, expected);
    ASSERT_TRUE(lies_within(kept, after));
    ASSERT_EQ(with_settings(Source{"f", after}, changes), after);
  }
}

TEST(WithSettings, SavingTheShippedValuesLeavesTheShippedFileAsItIs) {
  const Source shipped = Source::read(project_file("config/physics.json"));
  EXPECT_EQ(with_settings(shipped, read_physics(shipped).settings), shipped.text());
}

TEST(PhysicsText, HoldsJustTheGivenSettingsExactly) {
  std::mt19937 random{1};
  const Settings values = random_settings(random, 60);
  EXPECT_EQ(physics_from(physics_text(values)).settings, values);
}

} // namespace
} // namespace hangtime::test

// What a program that links hangtime::formats sees.
#include "formats/physics_writer.hpp"
#include "formats/reading.hpp"
#include "hangtime/files.hpp"
#include "support/project.hpp"

#include <clocale>

namespace hangtime::test {
namespace {

TEST(Files, APresetAndThenALevelLieOverTheTuningGiven) {
  const Scratch folder;
  const Tuning base = load_tuning(folder.write("base.json", R"({"jump.height": "4 tiles", "ice.grip": 1})")).tuning;
  const LoadedTuning preset = load_tuning(folder.write("preset.json", R"({"ice.grip": 0, "jmup": 1})"), base);
  ASSERT_EQ(preset.warnings.size(), 1U);
  EXPECT_EQ(preset.warnings[0].column, 17);

  const LoadedLevel loaded =
      load_level(folder.write("cave.json", R"({"tiles": ["P*"], "physics": {"dash.enabled": true},
                                                      "objects": [{"type": "sign", "at": [1, 0], "text": "Hi"}]})"),
                 preset.tuning);
  EXPECT_EQ(std::tuple(loaded.tuning.jump_height, loaded.tuning.ice_grip, loaded.tuning.dash_enabled),
            std::tuple(128, 0, true));
  EXPECT_EQ(loaded.name, "cave");
  EXPECT_EQ(loaded.level.gem_count(), 1U);
  EXPECT_EQ(loaded.signs, (std::vector<Sign>{{{48, 32}, "Hi"}}));
  EXPECT_THAT(refusal_of([&] { load_level(folder / "none.json"); }), HasSubstr("none.json: cannot open it"));
}

TEST(Files, AreReadAndWrittenAlikeUnderALocaleWithADecimalComma) {
  const Scratch folder;
  ASSERT_EQ(std::system(("localedef -i de_DE -f ISO-8859-1 '" + (folder / "comma").string() + "'").c_str()), 0);
  setenv("LOCPATH", (folder / "").c_str(), 1);
  ASSERT_NE(std::setlocale(LC_ALL, "comma"), nullptr);
  EXPECT_EQ(std::to_string(0.5), "0,500000");

  const std::string text = R"({"jump.time_to_apex": 0.25, "jump.height": "2.5 tiles"})";
  EXPECT_EQ(physics_from(text).settings, settings({{"jump.time_to_apex", 0.25}, {"jump.height", 80}}));
  EXPECT_EQ(with_settings({"f", text}, settings({{"jump.time_to_apex", 0.75}, {"jump.height", 112}})),
            R"({"jump.time_to_apex": 0.75, "jump.height": "3.5 tiles"})");
  EXPECT_EQ(script_from("0.5s right").at(0).ticks, 60);
  const LevelFile level = level_from(level_with(R"({"type": "platform", "at": [0.5, 1], "size": [2, 0.25]})"));
  EXPECT_EQ(level_from(level_text(level)).level.plan(), level.level.plan());
  std::setlocale(LC_ALL, "C");
}

} // namespace
} // namespace hangtime::test

#include "formats/reading.hpp"

namespace hangtime::test {
namespace {

TEST(Layers, EachHidesThoseBeneathIt) {
  const Tunable& height = *find_tunable("jump.height");
  Layers layers;
  EXPECT_EQ(layers.origin(height), Layer::built_in);
  EXPECT_EQ(layers.tuning(), Tuning{});
  double value = 100;
  for (const Layer layer : {Layer::file, Layer::preset, Layer::level, Layer::command_line, Layer::panel}) {
    layers[layer][&height] = ++value;
    EXPECT_EQ(layers.origin(height), layer);
    EXPECT_EQ(layers.tuning().jump_height, value);
  }
}

TEST(Layers, OneHidesOnlyTheKeysThatItSets) {
  Layers layers;
  layers[Layer::file] = settings({{"jump.height", 100}, {"run.max_speed", 200}});
  layers[Layer::level] = settings({{"run.max_speed", 300}});
  EXPECT_EQ(layers.tuning(), tuning_of(settings({{"jump.height", 100}, {"run.max_speed", 300}})));
}

TEST(Layers, ALevelMayLetPresetsWin) {
  Layers layers;
  layers[Layer::file] = settings({{"jump.height", 100}});
  layers[Layer::preset] = settings({{"run.max_speed", 200}});
  const std::string rest = R"("tiles": ["P", "#"], "physics": {"jump.height": 50, "run.max_speed": 300}})";
  level_from(R"({"presets_win": true, )" + rest).lay_over(layers);
  EXPECT_EQ(layers.tuning(), tuning_of(settings({{"jump.height", 50}, {"run.max_speed", 200}})));
  level_from("{" + rest).lay_over(layers);
  EXPECT_EQ(layers.tuning().run_max_speed, 300);
}

TEST(Layers, AHiddenValueCanStillBeAskedFor) {
  const Tunable& height = *find_tunable("jump.height");
  Layers layers;
  layers[Layer::file][&height] = 100;
  layers[Layer::panel][&height] = 200;
  EXPECT_EQ(layers.origin(height, Layer::command_line), Layer::file);
  EXPECT_EQ(layers.value(height, Layer::command_line), 100);
  EXPECT_EQ(layers.value(height, Layer::built_in), 96);
}

TEST(Layers, SettingsHoldAWholeTuning) {
  Tuning tuning;
  for (const Tunable& tunable : tunables()) tunable.set(tuning, tunable.most);
  EXPECT_EQ(tuning_of(settings_of(tuning)), tuning);
}

} // namespace
} // namespace hangtime::test

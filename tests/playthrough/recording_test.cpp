#include "playthrough/playing.hpp"

#include "formats/disk.hpp"
#include "playthrough/recording_file.hpp"
#include "support/project.hpp"

#include <cmath>
#include <random>

namespace hangtime::test {
namespace {

struct Replayed {
  std::vector<State> ticks;
  State last;
  std::optional<std::int64_t> first_difference;
  bool cut_short;
};

Replayed replayed(const std::string& text) {
  JsonDocument document{Source{"run.json", text}};
  Replay replay{document.root()};
  Playthrough game{replay.first_level(), replay.first_physics()};
  std::vector<State> ticks;
  while (replay.advance(game)) ticks.push_back(game.state());
  return {std::move(ticks), game.state(), replay.first_difference(), replay.was_cut_short()};
}

std::string recording_of(const std::string& script) {
  Recorder recorder;
  Playthrough game{flat_level(), Physics{}, {.recorder = &recorder}};
  play(game, script);
  return recorder.text();
}

std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

double between(std::mt19937& random, double least, double most) {
  return std::uniform_real_distribution{least, most}(random);
}

SharedLevel random_level(std::mt19937& random) {
  std::vector<std::string> rows(6, std::string(16, '#'));
  constexpr std::string_view tiles = "....................#=/`^~IB<>H**C";
  for (int row = 0; row < 5; ++row) {
    for (char& tile : rows[row]) tile = tiles[random() % tiles.size()];
  }
  rows[4][random() % 16] = 'P';
  // Some lie outside the level, which is legal.
  const auto point = [&] { return Vec2{between(random, -100, 600), between(random, 0, 160)}; };
  return level_of(rows,
                  {Platform{{Box{0, 0, 64, 16}.moved(point()), point() * 0.2, between(random, 0, 200)}},
                   Walker{{walker_box(point()), {64, 0}, 40}}, Spring{spring_box(point()), between(random, 0, 200)},
                   Wind{Box{0, 0, 200, 100}.moved(point()), point()}});
}

Physics random_physics(std::mt19937& random) {
  Tuning tuning;
  for (const Tunable& tunable : tunables()) {
    const double value = between(random, tunable.least, tunable.most);
    if (random() % 5 == 0) tunable.set(tuning, tunable.is_whole() ? std::round(value) : value);
  }
  return Physics{tuning};
}

void make_random_call(std::mt19937& random, Playthrough& game, std::vector<State>& ticks) {
  const auto choice = random() % 16;
  if (choice == 0) return game.restart();
  if (choice == 1) return game.set_physics(random_physics(random));
  if (choice == 2) return game.set_level(random_level(random));
  if (choice == 3) return game.place({between(random, -50, 550), between(random, -50, 200)});
  if (choice == 4) return game.begin(random_level(random), Physics{});
  if (choice < 9) return game.rewind(random() % game.history().size());
  Buttons buttons;
  for (int count = 0; count < 2; ++count) buttons.add(static_cast<Button>(random() % button_names.size()));
  for (auto count = random() % 40; count > 0; --count) {
    game.tick(buttons);
    ticks.push_back(game.state());
  }
}

TEST(Recording, AnyMixOfCallsReplaysIdentically) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random{seed};
    Recorder recorder;
    Playthrough game{random_level(random), Physics{}, {.recorder = &recorder}};
    std::vector<State> ticks;
    for (int call = 0; call < 150; ++call) make_random_call(random, game, ticks);

    const Replayed again = replayed(recorder.text());
    ASSERT_EQ(again.first_difference, std::nullopt);
    ASSERT_TRUE(again.ticks == ticks);
    ASSERT_EQ(again.last, game.state());
  }
}

TEST(Recording, ALongRunWithARewindAfterTheHistoryHasWrappedReplays) {
  Recorder recorder;
  Playthrough game{flat_level(), Physics{}, {.recorder = &recorder}};
  play(game, "4000\n1000 right\n64000");
  game.rewind(700);
  play(game, "30 left jump");
  const Replayed again = replayed(recorder.text());
  EXPECT_EQ(again.ticks.size(), 69'030U);
  EXPECT_EQ(again.last, game.state());
}

TEST(Recording, ScrubbingIsWrittenAsItsLastRewind) {
  const auto scrubbed = [](std::initializer_list<std::size_t> moments) {
    Recorder recorder;
    Playthrough game{flat_level(), Physics{}, {.recorder = &recorder}};
    play(game, "50 right");
    for (const std::size_t moment : moments) game.rewind(moment);
    return recorder.text();
  };
  EXPECT_EQ(scrubbed({40, 5, 20}), scrubbed({20}));
  EXPECT_NE(scrubbed({20}), scrubbed({21}));
}

TEST(Recording, AStrokeCostsOnlyWhatItChangesHoweverLargeTheLevel) {
  std::vector<std::string> rows(40, std::string(200, '.'));
  rows[1][0] = 'P';
  std::vector<Object> objects(100, Spring{spring_box({640, 640}), 100});
  Recorder recorder;
  Playthrough game{level_of(rows, objects), Physics{}, {.recorder = &recorder}};
  EXPECT_THAT(recorder.text(), testing::HasSubstr("\"version\": 1")) << "so an older release plays it";
  game.set_level(level_of(rows, objects));
  const std::size_t before = recorder.text().size();
  constexpr std::size_t strokes = 100;
  for (std::size_t stroke = 0; stroke < strokes; ++stroke) {
    rows[2][stroke] = '#';
    objects[stroke] = Spring{spring_box({320, 640}), 50};
    game.set_level(level_of(rows, objects));
    play(game, "5 right");
  }
  EXPECT_LT(recorder.text().size() - before, strokes * 300);
  const Replayed again = replayed(recorder.text());
  EXPECT_EQ(again.first_difference, std::nullopt);
  EXPECT_EQ(again.last, game.state());
  EXPECT_TRUE(again.last.player.grounded) << "on the floor that was painted";
}

TEST(Recording, NamesTheFirstTickThatDiffers) {
  const std::string text = recording_of("10050\n20 right\n30 jump");
  EXPECT_EQ(replayed(text).first_difference, std::nullopt);
  EXPECT_EQ(replayed(edited(text, "20 right", "20 left")).first_difference, 10'051);
  EXPECT_EQ(replayed(edited(text, "\"jump.height\": 96", "\"jump.height\": 97")).first_difference, 10'071);
}

TEST(Recording, ADamagedOrNewerFileIsALocatedError) {
  const std::string text = recording_of("3 right");
  const auto with_call = [&](const std::string& call) { return edited(text, "\n]}", ", " + call + "]}"); };
  const auto with_edit = [&](const std::string& members) {
    return with_call(R"({"call": "set_level", "level": {"tiles": ["P."]}}, {"call": "edit_level", )" + members + "}");
  };
  const std::vector<std::pair<std::string, std::string>> files{
      {text.substr(0, text.size() - 3), "the file ends too early"},
      {R"({"tiles": ["P"]})", "this is not a recording"},
      {edited(text, "\"version\": 1", "\"version\": 4"), "from a newer hangtime"},
      {R"({"format": "hangtime recording", "version": 1, "calls": []})", "does not begin with a level"},
      {edited(text, "3 right", "4 right"), "4 ticks of input, but checksums for 3"},
      {edited(text, "3 right", "3 fly"), "damaged: unknown button \"fly\""},
      {edited(text, "\"jump.height\": 96", "\"jump.height\": -1"), "jump.height is -1"},
      {edited(text, "\"jump.height\"", "\"jump.glide\""), "[0-9]: unknown key \"jump.glide\""},
      {edited(text, ".P.", ".?."), "unknown tile"},
      {with_call(R"({"call": "fly"})"), "there is no call \"fly\""},
      {with_call(R"({"call": "rewind", "ticks": -1})"), "expected a whole number"},
      {with_call(R"({"call": "place", "x": 1e300, "y": 0})"), "too far outside"},
      {with_call(R"({"call": "set_level"})"), "\"level\" is missing"},
      {with_call(R"({"call": "edit_level"})"), "no set_level comes before"},
      {with_edit(R"("runs": [{"column": 1, "row": 0, "tiles": "##"}])"), "outside the level"},
      {with_edit(R"("runs": [{"column": 0, "row": 1, "tiles": "#"}])"), "from 0 to 0"},
      {with_edit(R"("runs": [{"column": 1, "row": 0, "tiles": "?"}])"), "unknown tile"},
      {with_edit(R"("objects": {"first": 0, "remove": 1, "insert": []})"), "from 0 to 0"},
      {with_edit(R"("objects": {"first": 0, "remove": 0, "insert": [7]})"), "damaged: found 7"},
      {with_edit(R"("keys": {"par": "soon"})"), "damaged: par is"},
  };
  for (const auto& file : files) {
    EXPECT_THAT([&] { replayed(file.first); },
                testing::ThrowsMessage<FileError>(testing::AllOf(testing::ContainsRegex("^run.json:[0-9]+:[0-9]+: "),
                                                                 testing::ContainsRegex(file.second))));
  }
}

// Never regenerate this file: it stands for the recordings that players already have.
TEST(Recording, OneOfVersion1StillOpensAndVerifies) {
  const Replayed again = replayed(read_bytes(project_file("tests/playthrough/fixtures/recording-v1.json")));
  EXPECT_EQ(again.first_difference, std::nullopt);
  EXPECT_EQ(again.ticks.size(), 350U);
  EXPECT_EQ(again.last.player.position.y, 96);
}

// Nor this one.
TEST(Recording, OneOfVersion2StillOpensAndVerifies) {
  const Replayed again = replayed(read_bytes(project_file("tests/playthrough/fixtures/recording-v2.json")));
  EXPECT_EQ(again.first_difference, std::nullopt);
  EXPECT_EQ(again.ticks.size(), 781U);
}

TEST(Recording, StopsBeforeTheLimitOfAFileSaysSoAndWhatItHoldsStillPlays) {
  Recorder recorder;
  Playthrough game{flat_level(), Physics{}, {.recorder = &recorder}};
  play(game, "30 right");
  LevelFile large = *flat_level();
  for (int edit = 0; edit < 4; ++edit) {
    large.name.assign(max_file_size / 4, static_cast<char>('a' + edit));
    EXPECT_FALSE(recorder.is_full());
    game.set_level(std::make_shared<const LevelFile>(large));
    play(game, "10 jump");
  }
  EXPECT_TRUE(recorder.is_full());
  const std::string text = recorder.text();
  EXPECT_LE(text.size(), max_file_size);
  const Replayed again = replayed(text);
  EXPECT_TRUE(again.cut_short);
  EXPECT_EQ(again.ticks.size(), 60U);
  EXPECT_EQ(again.first_difference, std::nullopt);
}

TEST(RecordingFile, SaysThatItWasCutShortUntilItIsFinished) {
  const Scratch scratch;
  Recorder recorder;
  Playthrough game{flat_level(), Physics{}, {.recorder = &recorder}};
  RecordingFile file{recorder, scratch.write("run.json", "an older one")};
  play(game, "30 right");
  EXPECT_TRUE(replayed(read_bytes(scratch / "run.json")).cut_short);
  file.finish();
  const Replayed again = replayed(read_bytes(scratch / "run.json"));
  EXPECT_FALSE(again.cut_short);
  EXPECT_EQ(again.ticks.size(), 30U);
}

} // namespace
} // namespace hangtime::test

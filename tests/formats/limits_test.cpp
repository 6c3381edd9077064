#include "formats/reading.hpp"

#include "formats/disk.hpp"
#include "support/project.hpp"

namespace hangtime::test {
namespace {

std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

TEST(Limits, AFileMayHave64Megabytes) {
  const Scratch scratch;
  const auto path = scratch.write("big.json", "");
  std::filesystem::resize_file(path, 64 << 20);
  EXPECT_EQ(read_bytes(path).size(), 64U << 20);
  std::filesystem::resize_file(path, (64 << 20) + 1);
  EXPECT_THAT(refusal_of([&] { read_bytes(path); }), HasSubstr("big.json: the file is larger than the limit of 64 MB"));

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream{std::fopen(path.string().c_str(), "rb"), std::fclose};
  EXPECT_THAT(refusal_of([&] { read_bytes(stream.get(), "<stdin>"); }), HasSubstr("limit of 64 MB"));
}

TEST(Limits, JsonMayNest64Deep) {
  const auto nest = [](std::size_t depth) { JsonDocument{Source{"f", repeated("[", depth) + repeated("]", depth)}}; };
  EXPECT_EQ(refusal_of([&] { nest(64); }), "");
  EXPECT_EQ(refusal_of([&] { nest(65); }), "f:1:65: nested deeper than the limit of 64");
}

TEST(Limits, ALevelMayHave16MillionTilesWithItsPadding) {
  const auto rows = [](std::size_t count) {
    return R"({"tiles": ["P)" + repeated(".", 3999) + '"' + repeated(",\"\"", count - 1) + "]}";
  };
  EXPECT_EQ(level_from(rows(4000)).level.plan().tiles.size(), 16'000'000U);
  EXPECT_EQ(refusal_of([&] { level_from(rows(4001)); }),
            "level.json:1:11: the level is 4000 by 4001 tiles, more than the limit of 16 million");
}

TEST(Limits, ALevelMayHave65536Objects) {
  const std::string most = repeated(R"({"type":"water","at":[0,0]},)", 65'536);
  EXPECT_EQ(level_from(level_with(most)).level.plan().objects.size(), 65'536U);
  EXPECT_THAT(refusal_of([&] { level_from(level_with(repeated("0,", 65'537))); }), HasSubstr("limit of 65,536"));
}

TEST(Limits, GemsAndWalkersShare1024Places) {
  const std::string gems = R"({"tiles": ["P)" + repeated("*", 1023);
  const std::string walker = R"({"type": "walker", "at": [0, 0]})";
  EXPECT_EQ(level_from(gems + R"("], "objects": [)" + walker + "]}").level.plan().objects.size(), 1U);
  expect_each(Reader::level, {
                                 {gems + R"(*@*"]})", "limit of 1,024"},
                                 {gems + R"(*"], "objects": [@)" + walker + "]}", "limit of 1,024"},
                             });
}

TEST(Limits, AScriptMayLast100MillionTicks) {
  EXPECT_EQ(script_from("99999999\n1 jump").size(), 2U);
  expect_each(Reader::script,
              {{"100000000\n@1", "limit of 100 million ticks"}, {"@1e300s", "limit of 100 million ticks"}});
}

TEST(Limits, AFloodOfProblemsStopsAt20OfAKind) {
  std::string keys;
  for (int key = 0; key < 5000; ++key) keys += "\"k" + std::to_string(key) + "\": 0,";
  EXPECT_EQ(physics_from("{" + keys + "}").warnings.size(), 20U);
  EXPECT_EQ(problems_in(Reader::script, repeated("1 hop\n", 5000)).size(), 20U);
  EXPECT_THAT(refusal_of([&] { physics_from("{" + keys + R"("tick_rate": 1})"); }), HasSubstr("tick_rate is 1;"));
  EXPECT_THAT(refusal_of([&] { physics_from("{" + keys + R"("k2500": 1})"); }), HasSubstr("\"k2500\" is repeated"));
}

TEST(Limits, NotesDoNotCrowdOutAWarning) {
  const Problems remarks = level_from(level_with(repeated(R"({"type": "water", "at": [99, 0]},)", 50) +
                                                 R"({"type": "water", "at": [0, 0], "x": 1})"))
                               .warnings;
  ASSERT_EQ(remarks.size(), 21U);
  EXPECT_EQ(remarks.back().severity, Problem::Severity::warning);
}

} // namespace
} // namespace hangtime::test

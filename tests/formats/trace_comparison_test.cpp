#include "formats/reading.hpp"

#include "formats/trace_comparison.hpp"

namespace hangtime::test {
namespace {

/// Our side is a player who stands at 48, 96 and then jumps.
std::string compared_with(const std::string& theirs, double tolerance = 0.01) {
  std::string said;
  const auto compare = [&] {
    TraceComparison comparison{{"port.csv", theirs}, tolerance};
    Player player;
    player.position = {48, 96};
    player.grounded = true;
    comparison.compare(player, {});
    player.position.y = 92.0416;
    player.velocity.y = -475;
    player.grounded = false;
    comparison.compare(player, {Event::jump, Event::air_jump});
    said = comparison.finish();
  };
  try {
    compare();
  } catch (const FileError& error) {
    said = error.what();
  }
  return said;
}

TEST(TraceComparison, TakesATraceAsEnginesAndSpreadsheetsWriteIt) {
  for (const char* theirs : {"tick,x,y,vx,vy,grounded,events\n0,48,96,0,0,1,\n1,48,92.042,0,-475,0,air_jump jump\n",
                             "\uFEFFY;Tick;Grounded;note\r\n96,0;0;True;a\r\n\r\n92,05;1;False;b\r\n;;;\r\n",
                             "Engine v4.2, built today\n\"tick\"\t\"vy\"\n1\t-4.75e2", "y\n96\n92.04"})
    EXPECT_THAT(compared_with(theirs), testing::StartsWith("port.csv: all 1 ticks agree in ")) << theirs;
}

TEST(TraceComparison, NamesTheFirstTickAndColumnThatDifferOrWhyItCannotTell) {
  for (const auto& [theirs, said] : std::vector<std::pair<std::string, std::string>>{
           {"tick,y,vy\n0,96,0\n1,92.06,9",
            "3:3: tick 1 is the first that differs: y is 92.06 here, and 92.042 in hangtime"},
           {"grounded\n0", "2:1: tick 0 is the first that differs: grounded is 0 here, and 1 in"},
           {"x,events\n48\n48,jump", "tick 1 is the first that differs: events is jump here, and air_jump jump in"},
           {"x\n48\n", "tick 1 is the first that differs: this trace has ended"},
           {"x\n48\n48\n48", "4:1: tick 2 is the first that differs: this trace goes on"},
           {"tick,x\n0,48\n2,48", "3:1: found tick 2; expected the row for tick 1"},
           {"x,y\n48,0,96,0", "decimal comma"},
           {"x\nNaN", "x is \"NaN\"; expected a number"},
           {"0,48,96\n", "found no header"},
           {"", "found no header"}})
    EXPECT_THAT(compared_with(theirs), HasSubstr(said));
  EXPECT_THAT(compared_with("y\n96\n92.5", 0.5), HasSubstr("agree"));
}

} // namespace
} // namespace hangtime::test

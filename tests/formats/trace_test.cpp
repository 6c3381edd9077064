#include "formats/reading.hpp"

#include "formats/disk.hpp"
#include "formats/trace.hpp"
#include "support/project.hpp"

namespace hangtime::test {
namespace {

std::string trace_of(const std::vector<std::pair<Player, Events>>& rows) {
  const Scratch scratch;
  TraceWriter trace{scratch / "trace.csv"};
  for (const auto& [player, events] : rows) trace.write(player, events);
  trace.flush();
  return read_bytes(scratch / "trace.csv");
}

TEST(Trace, IsAHeaderAndARowForEachTickFromZero) {
  Player standing;
  standing.position = {48, 96};
  standing.grounded = true;
  Player rising;
  rising.position = {48, 92.0416};
  rising.velocity = {-0.0001, -475};
  EXPECT_EQ(trace_of({{standing, {}}, {rising, {Event::air_jump, Event::jump}}}),
            "tick,x,y,vx,vy,grounded,events\n"
            "0,48.000,96.000,0.000,0.000,1,\n"
            "1,48.000,92.042,0.000,-475.000,0,jump air_jump\n");
}

TEST(Trace, TheVelocityIncludesWindAndMovingGround) {
  Player player;
  player.velocity = {100, 0};
  player.wind_speed = 20;
  player.carry = {3, -4};
  player.grounded = true;
  EXPECT_THAT(trace_of({{player, {}}}), HasSubstr(",123.000,-4.000,1,"));
}

TEST(Trace, AFileThatCannotBeMadeIsAnError) {
  const Scratch scratch;
  EXPECT_THAT(refusal_of([&] { TraceWriter{scratch / "missing/trace.csv"}; }), HasSubstr("trace.csv: cannot write it"));
}

TEST(Trace, TheManualExplainsEveryEvent) {
  const std::string manual = read_bytes(project_file("docs/formats.md"));
  for (const std::string_view event : event_names)
    EXPECT_NE(manual.find("| `" + std::string(event) + "` |"), std::string::npos) << event;
}

} // namespace
} // namespace hangtime::test

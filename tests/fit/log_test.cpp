#include "fit/log.hpp"

#include "support/logs.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

/// Ten rows of a hop to the right. `row` is a format, given the frame, the seconds, x, y and the jump button.
std::string hop_as(const std::string& header, const std::string& row, char decimal_mark = '.') {
  constexpr std::array heights{0, 0, 14, 24, 30, 32, 30, 24, 14, 0};
  std::string text;
  for (int frame = 0; frame < std::ssize(heights); ++frame)
    text += fmt::format(fmt::runtime(row), frame, frame / 60.0, 10.5 + frame, 100 - heights[frame], frame >= 2 ? 1 : 0);
  std::replace(text.begin(), text.end(), '.', decimal_mark);
  return header + text;
}

std::string refusal_of(const std::string& text) {
  try {
    read_log({"log.csv", text}, {});
  } catch (const FileError& error) {
    return error.what();
  }
  return "no refusal";
}

TEST(Log, IsReadAsPeopleSaveIt) {
  for (const std::string& text : {
           hop_as("frame,x,y,jump\n", "{0},{2},{3},{4}\n"),
           hop_as("\uFEFFMy hero, x and y over time\r\n\r\nTime (s);X (px);Y [px];Jump\r\n",
                  "{1:.4f};{2};{3};{4}\r\n;;;\r\n", ','),
           hop_as("mass A\nt\tx\ty\tvx\tjump\ns\tpx\tpx\n", "{1:.5f}\t{2}\t{3}\t\t{4}\n"),
           hop_as("\"ui_jump\",\"posY\",\"position.x\",\"tick\"\n", "\"{4}\",\"{3}\",\"{2}\",\"{0}\"\n", ',') +
               "Done\n",
           hop_as("# frame|x|y|jump\r", "{0}|{2}|{3}|{4}\r"),
           hop_as("  t (s)   x (px)   y (px)  jump\n", "  {1:.5f}  {2}   {3}  {4}\n"),
           hop_as("frame,time,x,y,jump\n", "{0},{1:.5f},{2},{3},{4}\n") + "10,0.16667,20.5,1",
           hop_as("t,x,y,jump\n", "{0},{2},{3},{4}\n") + "10,,,\n11,NaN,NaN,0\n",
       }) {
    SCOPED_TRACE(text);
    EXPECT_TRUE(looks_like_log({"log", text}));
    const MovementLog log = read_log({"log", text}, {});
    ASSERT_EQ(log.rows.size(), 10U);
    EXPECT_NEAR(log.frame_rate, 60, 0.05);
    EXPECT_EQ(log.rows[5].frame, 5);
    EXPECT_EQ(log.rows[5].position, (Vec2{15.5, 68}));
    EXPECT_EQ(log.rows[1].buttons, Buttons{});
    EXPECT_EQ(log.rows[2].buttons, Buttons{Button::jump});
  }
}

TEST(Log, TakesMillisecondsThousandsAndAnotherGamesPixels) {
  const MovementLog log = read_log({"log", hop_as("time_ms;x;y\n", "{0}00;1,2{2};{3}\n")}, {.tile_size = 16});
  EXPECT_DOUBLE_EQ(log.frame_rate, 10);
  EXPECT_EQ(log.rows[5].position, (Vec2{2431, 136}));
}

TEST(Log, TurnsAnUpwardYOver) {
  const MovementLog log = read_log({"log", hop_as("frame,x,y\n", "{0},{2},-{3}\n")}, {});
  EXPECT_TRUE(log.y_was_upwards);
  EXPECT_EQ(log.rows[5].position.y, 68);
}

TEST(Log, IsRefusedAtTheCellThatIsWrong) {
  const std::string good = hop_as("frame,x,y,jump\n", "{0},{2},{3},{4}\n");
  for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
           {"frame,speed\n1,2\n", "1:1: found no header; expected a line that names the columns x, y"},
           {"frame,x,y,x\n", "1:11: \"x\" is a second column of x"},
           {"frame,x,y\n1,2,3\n", "found 1 rows of numbers"},
           {good + "10,far,100,0\n", "12:4: x is \"far\""},
           {good + "10,1,100,2\n", "12:10: jump is \"2\"; expected 0 or 1"},
           {good + "3,1,100,0\n", "12:1: frame is 3 after 9"},
           {good + "10,1,5,100,5,0\n", "12:1: this row has 6 cells"},
           {good + "9000000000,1,100,0\n", "12:1: the log is longer than the limit"}})
    EXPECT_THAT(refusal_of(text), testing::HasSubstr(said));
}

TEST(Log, IsToldFromOtherFiles) {
  for (const char* text : {"{\"x\": 1,\n\"y\": 2}", "<map/>", "", "1s right jump"})
    EXPECT_FALSE(looks_like_log({"file", text}));
}

} // namespace
} // namespace hangtime::test

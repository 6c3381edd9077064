#include "formats/reading.hpp"

namespace hangtime::test {
namespace {

TEST(InputScript, ALineIsADurationAndItsButtons) {
  EXPECT_EQ(script_from("0.5s right  # run up\n\n24 right jump\r\n// hands off\n1s"),
            (InputScript{{60, {Button::right}}, {24, {Button::right, Button::jump}}, {120, {}}}));
}

TEST(InputScript, OtherSpellingsOfALineMeanTheSame) {
  for (const char* line :
       {"120 left dash", "1S LEFT Dash", "1 s dash left", "1 second left dash", "1000ms left+dash",
        "120 ticks left dash", "\t120,left, dash ", "120\u00A0left\u00A0dash", "120.0 left dash left"}) {
    EXPECT_EQ(script_from(line), (InputScript{{120, {Button::left, Button::dash}}})) << line;
  }
}

TEST(InputScript, SecondsRoundToTheNearestTickOfTheRate) {
  EXPECT_EQ(read_script(Source{"f", "0.11s\n0.12s\n0.01s jump"}, 30), (InputScript{{3, {}}, {4, {}}}));
}

TEST(InputScript, AMistakeIsNamedWhereItIs) {
  expect_each(Reader::script, {
                                  {"1s\n  @right 24", "a line starts with a duration"},
                                  {"@-1 left", "a line starts with a duration"},
                                  {"@nan", "a line starts with a duration"},
                                  {"@0,5s right", "decimal comma"},
                                  {"@0.5 right", "for seconds, add an s"},
                                  {"@1.000 right", "no thousands separator"},
                                  {"@24right", "and then a space"},
                                  {"24 jump @rihgt", "did you mean \"right\"?"},
                                  {"24 @space", "expected left, right, up, down, jump, dash or run"},
                                  {"24 @voilà", "unknown button \"voilà\""},
                                  {"24 right @10 jump", "each duration starts a line"},
                              });
}

TEST(InputScript, GoesToTextAndToTicksAndBack) {
  const InputScript script{{2, {Button::up, Button::jump}}, {1, {}}, {3, {Button::down}}};
  EXPECT_EQ(script_text(script), "2 up jump\n1\n3 down\n");
  EXPECT_EQ(script_from(script_text(script)), script);
  EXPECT_EQ(ticks_of(script).size(), 6U);
  EXPECT_EQ(script_of(ticks_of(script)), script);
}

} // namespace
} // namespace hangtime::test

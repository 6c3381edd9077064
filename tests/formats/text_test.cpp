#include "formats/text.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <random>
#include <tuple>

namespace hangtime::test {
namespace {

TEST(Numbers, AreTakenFromTheFrontOfTextAndLeaveTheRest) {
  for (const auto& [typed, value, left] : {std::tuple{"12", 12.0, ""},
                                           {"+.5s", 0.5, "s"},
                                           {"-3.", -3.0, ""},
                                           {"1.25e1px", 12.5, "px"},
                                           {"2E-3", 0.002, ""},
                                           {"4e", 4.0, "e"},
                                           {"4e+x", 4.0, "e+x"},
                                           {"0x10", 0.0, "x10"},
                                           {"1,5", 1.0, ",5"},
                                           {"0.0e99999999999999999999", 0.0, ""},
                                           {"5e-324", 5e-324, ""}}) {
    std::string_view text = typed;
    EXPECT_EQ(take_number(text), value) << typed;
    EXPECT_EQ(text, left);
  }
  for (std::string_view text : {"", ".", "-", "+-1", " 1", "e5", "nan", "inf", "1e999", "1.5e-99999999999999999999"})
    EXPECT_EQ(take_number(text), std::nullopt) << text;
}

TEST(Numbers, AreWrittenWithNoExponentWhereThatIsShortAndReadBackTheSame) {
  EXPECT_EQ(number_text(0.00001), "0.00001");
  EXPECT_EQ(number_text(1e17), "100000000000000000");
  EXPECT_EQ(number_text(-0.0), "0");
  EXPECT_EQ(number_text(1e-40), "1e-40");
  std::mt19937_64 random{1};
  for (int trial = 0; trial < 500; ++trial) {
    const double value = trial % 2 == 0 ? std::bit_cast<double>(random()) : std::ldexp(random(), -trial / 5);
    if (!std::isfinite(value)) continue;
    const std::string written = number_text(value);
    std::string_view text = written;
    ASSERT_EQ(take_number(text), value) << written;
  }
}

} // namespace
} // namespace hangtime::test

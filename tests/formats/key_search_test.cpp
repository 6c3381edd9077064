#include "formats/key_search.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::vector<std::string_view> found_by(std::string_view phrase) {
  std::vector<std::string_view> keys;
  for (const Tunable* tunable : keys_about(phrase)) keys.push_back(tunable->key);
  return keys;
}

TEST(KeySearch, KnowsTheWordsOfTheField) {
  EXPECT_THAT(found_by("double jump"), ElementsAre("jump.air_jumps"));
  EXPECT_THAT(found_by("  Slipp"), Contains("run.friction"));
  EXPECT_THAT(found_by("I-frames"), ElementsAre("knockback.safe_time"));
  EXPECT_THAT(found_by("jumps ignored"), ElementsAre("jump.coyote_time", "jump.buffer_time"));
}

TEST(KeySearch, FindsEachKeyByItsNameAndMatchesOnlyTheStartsOfWords) {
  for (const Tunable& tunable : tunables()) EXPECT_THAT(found_by(tunable.key), Contains(tunable.key));
  EXPECT_EQ(found_by("").size(), tunables().size());
  EXPECT_THAT(found_by("oyote"), ElementsAre());
}

} // namespace
} // namespace hangtime::test
